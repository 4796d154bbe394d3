// The wish list: the starred cards of the session in use.
import type { WishesDocument as Wishes } from "../engine/messages";
import { current } from "./session";
import type { CardId } from "./types";
import { undoable } from "./undo";

/** A card is a `CardId`, or the name of one that only trades bring. */
export function useWishes() {
  const { boosters } = current().table;
  const [wishes, update] = undoable<Wishes>(current(), "wishes", { cards: [] });
  const { cards, traded = [], copies = [] } = wishes;
  const inTable = ([booster, position]: CardId) => boosters[booster]?.cards[position];
  const has = (card: CardId | string) =>
    typeof card === "string" ? traded.includes(card) : cards.some(same(card));
  const set = (card: CardId | string, wished: boolean, shownAs?: string) => {
    const one = typeof card === "string" ? { cards: [], traded: [card] } : { cards: [card] };
    const name = typeof card === "string" ? card : inTable(card)?.name;
    return update(
      (before) => (wished ? merged : without)(before, one),
      `${wished ? "starring" : "unstarring"} ${shownAs ?? name}`,
    );
  };
  const add = (more: Wishes) => update((before) => merged(before, more), "the import into your wish list");
  return { cards: cards.filter(inTable), traded, copies, has, set, add };
}

function same(a: readonly number[]): (b: readonly number[]) => boolean {
  return (b) => a[0] === b[0] && a[1] === b[1];
}

function without(wishes: Wishes, gone: Wishes): Wishes {
  const stays = (card: readonly number[]) => !gone.cards.some(same(card));
  return {
    ...wishes,
    cards: wishes.cards.filter(stays),
    ...(wishes.copies && { copies: wishes.copies.filter(stays) }),
    ...(wishes.traded && { traded: wishes.traded.filter((name) => !gone.traded?.includes(name)) }),
  };
}

/** The copies wanted in `more` replace those wanted before. */
function merged(wishes: Wishes, more: Wishes): Wishes {
  const rest = without(wishes, more);
  return {
    ...rest,
    cards: [...rest.cards, ...more.cards],
    ...(more.copies && { copies: [...(rest.copies ?? []), ...more.copies] }),
    ...(more.traded && { traded: [...(rest.traded ?? []), ...more.traded] }),
  };
}
