// The card facts hold what is printed on a card in English. These word it in the screens' language.
import type { CardFacts } from "../../engine/messages";
import { t } from "../../locales";

/** An English term from the data as a variant's key, which can hold no space or apostrophe. */
export function keyed(english: string): { kind: string } {
  return { kind: english.replaceAll(" ", "-").replaceAll("'", "") };
}

/** "Fiend / Effect", or "Equip Spell". */
export function typeLine({ type, kind, level }: CardFacts): string {
  if (level === null) return t("cards-spell-or-trap", keyed(type));
  const traits = type.split(" / ").slice(1);
  return [
    t("cards-type-name", keyed(kind)),
    ...traits.map((each) => t("cards-monster-trait", keyed(each))),
  ].join(" / ");
}
