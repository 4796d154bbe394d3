import { useLayoutEffect } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import { COLLECTING, MOST_WANTS, type PlanDocument, type PlanWant } from "../engine/messages";
import { isFor, PLAN, usePlanDocument } from "../game/plan/document";
import { type CardId, current, day, journal, table, useWishes } from "../session";

export { PLAN };
export const FRAMES = `${PLAN}/frames`;
export const BOOSTERS = `${PLAN}/boosters`;

export function cardOf({ booster, position }: PlanWant): CardId {
  return [booster, position];
}

/** The stored settings. `settings.wants` has the cards added here, and then those of the wish list. */
export function usePlanSettings() {
  const [stored, update] = usePlanDocument();
  const starred = useStarred();
  const own = stored.wants ?? [];
  const extra = starred.filter((star) => !own.some(isFor(cardOf(star))));
  const included = extra.filter((star) => !stored.left_out?.some((card) => isFor(card)(star)));
  const all = [...own, ...included].filter(
    ({ booster, position }) => table().boosters[booster]?.cards[position],
  );
  const wants = all.slice(0, MOST_WANTS);
  const settings = { ...stored, wants };
  const progress = useCall("plan.wanted", { journal: journal(), settings });
  const owned = progress.result?.owned ?? [];
  const arrived = progress.result?.arrived ?? [];
  /** `label` completes "Took back …". */
  const change = (fields: Partial<PlanDocument>, label: string) =>
    update((before) => ({ ...before, ...fields }), label);
  return {
    settings,
    update,
    change,
    progress,
    starred,
    /** Starred cards that were removed here, and wants past the limit. */
    leftOut: extra.length - included.length,
    tooMany: all.length - wants.length,
    collecting: COLLECTING.some((kind) => kind === stored.goal),
    arrived,
    /** Copies still to get of each want. "Any one" needs none once a card has come. */
    needed: wants.map(({ copies }, n) => (arrived.length ? 0 : Math.max(0, copies - (owned[n] ?? 0)))),
    /** The copies owned now, for "Any one" to start from. */
    held: wants.map((want, n) => ({ ...want, copies: owned[n] ?? 0 })),
  };
}

export type PlanSettings = ReturnType<typeof usePlanSettings>;

/** A budget that counts the packs recorded from now on. */
export function budgetFromNow(points: number, lasting: boolean): PlanDocument["budget"] {
  const { view } = day.peek();
  const { base, entries } = current();
  return {
    points,
    lasting,
    entry: base + entries.length,
    day: view?.number ?? 1,
    sold: view?.sold.length ?? 0,
  };
}

function useStarred(): PlanWant[] {
  const { cards, copies } = useWishes();
  return cards.map(([booster, position]) => ({
    booster,
    position,
    copies: copies.find(([b, p]) => b === booster && p === position)?.[2] ?? 1,
  }));
}

/** Start a search whenever its arguments change or the engine restarts. Null forgets it. */
export function useRestart<Args>(args: Args | null, start: (args: Args) => void, reset: () => void): void {
  const question = `${restarts.value} ${JSON.stringify(args)}`;
  // Before the next paint, so that the last answer is never shown for the new question.
  useLayoutEffect(() => (args === null ? reset() : start(args)), [question]);
}
