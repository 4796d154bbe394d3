// Which cards a search shows, and in what order.

import type { CardFacts } from "../engine/messages";
import type { Rarity } from "../engine/types";
import {
  type AnyCard,
  allCards,
  cardAt,
  cardMatches,
  type Frame,
  factsOf,
  findCards,
  inNameOrder,
} from "../game/facts";
import { fold, wordFilter } from "../game/filter";
import type { Collection } from "../game/holdings";
import { planDocument } from "../game/planDocument";

/** An empty string or a zero leaves that fact free. */
export interface Query {
  typed: string;
  /** "missing" takes in the cards that are not marked, since they may be missing too. */
  show: "" | "missing" | "owned";
  frame: "" | "monster" | Frame;
  kind: string;
  attribute: string;
  rarity: "" | "trade" | Rarity;
  sale: "" | "on" | "off";
  limit: "" | "allowed" | "limited" | "forbidden";
  lowestLevel: number;
  highestLevel: number;
  attack: number;
  defense: number;
  sort: "" | "booster" | "attack" | "defense" | "level";
}

export const NO_QUERY: Query = {
  ...{ typed: "", show: "", frame: "", kind: "", attribute: "", rarity: "", sale: "", limit: "", sort: "" },
  ...{ lowestLevel: 0, highestLevel: 0, attack: 0, defense: 0 },
};

const LIMITS = {
  allowed: (limit?: number | null) => limit !== 0,
  limited: (limit?: number | null) => limit !== undefined && limit !== 0,
  forbidden: (limit?: number | null) => limit === 0,
};

export function runQuery(
  query: Query,
  collection: Collection,
  textOf: (card: AnyCard) => string | undefined,
  limitOf: (card: AnyCard) => number | null | undefined,
): AnyCard[] {
  const [{ unlocked }] = planDocument();
  const onSale = (card: AnyCard) => typeof card !== "string" && unlocked.includes(card[0]);
  const fitting = allCards.value.filter(
    (card) =>
      (!query.show || (query.show === "owned") === (collection.ownership(card) === "owned")) &&
      (!query.rarity || query.rarity === (typeof card === "string" ? "trade" : cardAt(card).rarity)) &&
      (!query.sale || (query.sale === "on") === onSale(card)) &&
      (!query.limit || LIMITS[query.limit](limitOf(card))) &&
      factsFit(query, factsOf(card)),
  );
  const typed = query.typed.trim();
  const [inName, inText] = [cardMatches(typed), wordFilter(typed)];
  const others = fitting.filter((card) => !inName(card) && inText([foldedText(textOf(card) ?? "")]));
  const found = typed ? [...findCards(typed, fitting), ...inNameOrder(others)] : inNameOrder(fitting);
  const { sort } = query;
  if (!sort) return found;
  const rank = (card: AnyCard) => {
    if (sort === "booster") return typeof card === "string" ? Number.MAX_SAFE_INTEGER : card[0];
    return -numberOf(factsOf(card)?.[sort]);
  };
  return found.sort((a, b) => rank(a) - rank(b));
}

function factsFit(query: Query, facts: CardFacts | undefined): boolean {
  const level = numberOf(facts?.level);
  return (
    (!query.frame || (query.frame === "monster" ? level > 0 : query.frame === facts?.frame)) &&
    (!query.kind || query.kind === facts?.kind) &&
    (!query.attribute || query.attribute === facts?.attribute) &&
    (!query.lowestLevel || level >= query.lowestLevel) &&
    (!query.highestLevel || (level > 0 && level <= query.highestLevel)) &&
    (!query.attack || numberOf(facts?.attack) >= query.attack) &&
    (!query.defense || numberOf(facts?.defense) >= query.defense)
  );
}

/** A figure of "?" ranks below every number, and none at all below that. */
function numberOf(figure: CardFacts["attack"] | undefined): number {
  return figure === "?" ? -1 : (figure ?? -2);
}

const foldedTexts = new Map<string, string>();

function foldedText(text: string): string {
  const folded = foldedTexts.get(text) ?? fold(text);
  foldedTexts.set(text, folded);
  return folded;
}
