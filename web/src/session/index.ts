// What screens use of the journal in use.
import type { Journal, TableView } from "../engine/messages";
import { type Update, useDocument } from "../storage/documents";
import { current, journalOf } from "./session";

export { day } from "./day";
export { canUndo, current, record, session, undo } from "./session";

/** A booster and a position in its list, both from 0. */
export type CardId = [booster: number, position: number];

export function journal(): Journal {
  return journalOf(current());
}

export function table(): TableView {
  return current().table;
}

/** Whether a pretend DS plays the game's part. */
export function practising(): boolean {
  return current().secret !== undefined;
}

/** Like `useDocument`, for the profile in use. In practice or a link it is never stored. */
export function useProfileDocument<Value>(key: string, fallback: Value): [Value, Update<Value>] {
  return useDocument(key, fallback, current().profile.id);
}

export function useWishes() {
  const [{ cards }, update] = useProfileDocument<{ cards: CardId[] }>("wishes", { cards: [] });
  const same = (a: CardId) => (b: CardId) => a[0] === b[0] && a[1] === b[1];
  const has = (card: CardId) => cards.some(same(card));
  const set = (card: CardId, wished: boolean) =>
    update((before) => ({
      cards: [...before.cards.filter((c) => !same(card)(c)), ...(wished ? [card] : [])],
    }));
  const inTable = cards.filter(([booster, position]) => table().boosters[booster]?.cards[position]);
  return { cards: inTable, has, set };
}
