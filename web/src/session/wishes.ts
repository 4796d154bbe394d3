// The one list of wanted cards, for the session in use. A star shows that a card is on it.

import type { PlanDocument, WishesDocument as Wishes } from "../engine/messages";
import type { CardId } from "../engine/types";
import { say } from "../locales";
import type { Label } from "./action";
import { current } from "./session";
import { undoable } from "./undo";

/** A card is a `CardId`, or the name of one that only trades bring. */
export function useWishes() {
  const { boosters } = current().table;
  const [stored, update] = undoable<Wishes>(current(), "wishes", { cards: [] });
  // Earlier releases kept a second list with the plan. It counts as part of this one, and moves here at the first change.
  const [{ wants }, updatePlan] = undoable<Partial<PlanDocument>>(current(), "plan", {});
  const whole = (wishes: Wishes) => (wants?.length ? merged(wishes, asWishes(wants)) : wishes);
  const change = async (next: (before: Wishes) => Wishes, label: Label) => {
    await Promise.all([
      update((before) => next(whole(before)), label),
      wants?.length && updatePlan((before) => ({ ...before, wants: null }), label),
    ]);
  };
  const { cards, traded = [], copies = [] } = whole(stored);
  const inTable = ([booster, position]: CardId) => boosters[booster]?.cards[position];
  const has = (card: CardId | string) =>
    typeof card === "string" ? traded.includes(card) : cards.some(same(card));
  const set = (card: CardId | string, wished: boolean) => {
    const one = typeof card === "string" ? { cards: [], traded: [card] } : { cards: [card] };
    return change(
      (before) => (wished ? merged : without)(before, one),
      say(wished ? "action-want" : "action-unwant", { card }),
    );
  };
  /** Want this many copies in all. */
  const want = (card: CardId, count: number, label: Label) =>
    change((before) => merged(before, { cards: [card], copies: [[...card, count]] }), label);
  const copiesOf = (card: CardId) => copies.find(same(card))?.[2] ?? Number(has(card));
  /** No count goes down. */
  const add = (more: Wishes) => {
    const counts = more.cards.map((card): [number, number, number] => [
      ...card,
      Math.max(copiesOf(card), more.copies?.find(same(card))?.[2] ?? 1),
    ]);
    return change((before) => merged(before, { ...more, copies: counts }), say("action-import-wanted"));
  };
  return { cards: cards.filter(inTable), traded, copies, has, copiesOf, set, want, add };
}

function asWishes(wants: NonNullable<PlanDocument["wants"]>): Wishes {
  return {
    cards: wants.map(({ booster, position }) => [booster, position]),
    copies: wants.map(({ booster, position, copies }) => [booster, position, copies]),
  };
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

/** The copies wanted in `more` replace those wanted before. A card keeps its place in the list. */
function merged(wishes: Wishes, more: Wishes): Wishes {
  const rest = without(wishes, more);
  return {
    ...rest,
    cards: [...wishes.cards, ...more.cards.filter((card) => !wishes.cards.some(same(card)))],
    ...(more.copies && { copies: [...(rest.copies ?? []), ...more.copies] }),
    ...(more.traded && { traded: [...(rest.traded ?? []), ...more.traded] }),
  };
}
