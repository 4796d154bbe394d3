// What the engine says of decks and of the game's limits.

import { useCall } from "../engine/hooks";
import type { DeckDocument, DeckLine } from "../engine/messages";
import { t } from "../locales";
import { table, useJournalCall } from "../session";
import { type AnyCard, englishName } from "./facts";
import { planDocument } from "./planDocument";

export function useDeckViews(decks: DeckDocument[]) {
  return useJournalCall("decks.views", decks.length ? { decks, settings: planDocument()[0] } : null);
}

export function tally(lines: DeckLine[], part: DeckLine["part"] = "main") {
  const sum = (key: "owned" | "copies") =>
    lines.reduce((total, line) => total + (line.part === part ? line[key] : 0), 0);
  return { owned: sum("owned"), copies: sum("copies") };
}

/** How many copies of a card the game allows. Undefined is the usual three, and null a number that is not known. */
export function useLimits(): (card: AnyCard) => number | null | undefined {
  const { result } = useCall("decks.limits", { table: table().id });
  return (card) => result?.[englishName(card)];
}

export function limitWords(limit: number | null | undefined): string | undefined {
  if (limit === undefined) return undefined;
  return limit === null ? t("deck-limit-unknown") : t("deck-limit", { count: limit });
}
