import type { DeckDocument, Message } from "../engine/messages";
import { say, word } from "../locales";
import type { Label } from "../session";
import { decksDocument } from "./planDocument";

export const DECKS = "#/deck";

export function deckAddress({ id }: DeckDocument): string {
  return `${DECKS}/${encodeURIComponent(id)}`;
}

function titleOf({ name, stock }: DeckDocument): Message | string {
  if (name || typeof stock !== "string") return name;
  if (/^\d+$/.test(stock)) return say("deck-numbered", { number: Number(stock) });
  return stock === "imported" ? say("deck-imported") : say("ready-title", { kind: stock });
}

export function deckName(deck: DeckDocument): string {
  return word(titleOf(deck));
}

export function buildingLabel(deck: DeckDocument, building: boolean): Label {
  return say(building ? "action-deck-build" : "action-deck-stop", { first: titleOf(deck) });
}

export function useDecks() {
  const [{ decks }, update] = decksDocument();
  const edit = (next: (before: DeckDocument[]) => DeckDocument[], label: Label) =>
    update((before) => ({ ...before, decks: next(before.decks) }), label);
  const change = ({ id }: DeckDocument, next: (before: DeckDocument) => DeckDocument, label: Label) =>
    edit((before) => before.map((deck) => (deck.id === id ? next(deck) : deck)), label);
  return {
    decks,
    add: async (draft: DeckDocument) => {
      const deck = { ...draft, id: Date.now().toString(36) };
      await edit((before) => [...before, deck], say("action-deck-add", { first: titleOf(deck) }));
      return deck;
    },
    change,
    setBuilding: (deck: DeckDocument, building: boolean) =>
      change(deck, (before) => ({ ...before, building }), buildingLabel(deck, building)),
    remove: (deck: DeckDocument) =>
      edit(
        (before) => before.filter(({ id }) => id !== deck.id),
        say("action-deck-delete", { first: titleOf(deck) }),
      ),
  };
}
