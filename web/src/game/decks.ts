import type { DeckDocument } from "../engine/messages";
import { useProfileDocument } from "../session";

export const DECKS = "#/deck";

export function deckAddress({ id }: DeckDocument): string {
  return `${DECKS}/${encodeURIComponent(id)}`;
}

/** A `label` completes "Took back …". */
export function useDecks() {
  const [{ decks }, update] = useProfileDocument("decks", { decks: [] as DeckDocument[] });
  const edit = (next: (before: DeckDocument[]) => DeckDocument[], label: string) =>
    update((before) => ({ ...before, decks: next(before.decks) }), label);
  return {
    decks,
    add: async (draft: DeckDocument) => {
      const deck = { ...draft, id: Date.now().toString(36) };
      await edit((before) => [...before, deck], `adding “${deck.name}”`);
      return deck;
    },
    change: ({ id }: DeckDocument, next: (before: DeckDocument) => DeckDocument, label: string) =>
      edit((before) => before.map((deck) => (deck.id === id ? next(deck) : deck)), label),
    remove: ({ id, name }: DeckDocument) =>
      edit((before) => before.filter((deck) => deck.id !== id), `deleting “${name}”`),
  };
}
