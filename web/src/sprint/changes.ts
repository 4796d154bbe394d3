// New sets from old. Decks and cards are given by index; Python says whether the result is valid.
import type { SprintCard, SprintDeck, SprintEdit, SprintSet } from "../engine/messages";

export function withDeck(set: SprintSet, deck: number, change: Partial<SprintDeck>): SprintSet {
  return { ...set, decks: changed(set.decks, deck, change) };
}

export function withCard(set: SprintSet, deck: number, card: number, change: Partial<SprintCard>): SprintSet {
  return withDeck(set, deck, { cards: changed(set.decks[deck]?.cards ?? [], card, change) });
}

export function withEdits(set: SprintSet, edits: SprintEdit[]): SprintSet {
  return edits.reduce((before, { deck, position, after }) => {
    const index = set.decks.findIndex(({ name }) => name === deck);
    return withCard(before, index, position - 1, after);
  }, set);
}

/** The cards of a removed field are left with none. */
export function withoutField(set: SprintSet, field: string, none: string): SprintSet {
  const decks = set.decks.map((deck) => ({
    ...deck,
    cards: deck.cards.map((card) => (card.field === field ? { ...card, field: none } : card)),
  }));
  return { ...set, decks, tokens: set.tokens.filter((token) => token.field !== field) };
}

export function changed<Item>(items: Item[], index: number, change: Partial<Item>): Item[] {
  return items.map((item, place) => (place === index ? { ...item, ...change } : item));
}

export function without<Item>(items: Item[], index: number): Item[] {
  return items.filter((_, place) => place !== index);
}
