import type { DeckDocument } from "../engine/messages";
import { decksDocument } from "./planDocument";

export const DECKS = "#/deck";

export function deckAddress({ id }: DeckDocument): string {
  return `${DECKS}/${encodeURIComponent(id)}`;
}

export function buildingWords({ name }: DeckDocument, building: boolean): string {
  return `${building ? "" : "no longer "}building “${name}”`;
}

/** A `label` completes "Took back …". */
export function useDecks() {
  const [{ decks }, update] = decksDocument();
  const edit = (next: (before: DeckDocument[]) => DeckDocument[], label: string) =>
    update((before) => ({ ...before, decks: next(before.decks) }), label);
  const change = ({ id }: DeckDocument, next: (before: DeckDocument) => DeckDocument, label: string) =>
    edit((before) => before.map((deck) => (deck.id === id ? next(deck) : deck)), label);
  return {
    decks,
    add: async (draft: DeckDocument) => {
      const deck = { ...draft, id: Date.now().toString(36) };
      await edit((before) => [...before, deck], `adding “${deck.name}”`);
      return deck;
    },
    change,
    setBuilding: (deck: DeckDocument, building: boolean) =>
      change(deck, (before) => ({ ...before, building }), buildingWords(deck, building)),
    remove: ({ id, name }: DeckDocument) =>
      edit((before) => before.filter((deck) => deck.id !== id), `deleting “${name}”`),
  };
}
