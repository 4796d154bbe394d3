import { useLayoutEffect } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import { COLLECTING, type PlanDocument, type PlanWant } from "../engine/messages";
import { PLAN, usePlanDocument } from "../game/plan/document";
import { type CardId, current, day, journal, useWishes } from "../session";

export { PLAN };
export const FRAMES = `${PLAN}/frames`;
export const BOOSTERS = `${PLAN}/boosters`;

export function cardOf({ booster, position }: PlanWant): CardId {
  return [booster, position];
}

/** The stored settings. The engine adds the wish list to `settings.wants`; `asked` is what its calls take. */
export function usePlanSettings() {
  const [stored, update] = usePlanDocument();
  const { cards, copies } = useWishes();
  const asked = { settings: stored, wishes: { cards, copies } };
  const progress = useCall("plan.wanted", { journal: journal(), ...asked });
  const { wants = [], owned = [], arrived = [], left_out = 0, too_many = 0 } = progress.result ?? {};
  const settings = { ...stored, wants };
  /** `label` completes "Took back …". */
  const change = (fields: Partial<PlanDocument>, label: string) =>
    update((before) => ({ ...before, ...fields }), label);
  return {
    settings,
    update,
    change,
    progress,
    asked,
    starred: cards,
    leftOut: left_out,
    tooMany: too_many,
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

/** Start a search whenever its arguments change or the engine restarts. Null forgets it. */
export function useRestart<Args>(args: Args | null, start: (args: Args) => void, reset: () => void): void {
  const question = `${restarts.value} ${JSON.stringify(args)}`;
  // Before the next paint, so that the last answer is never shown for the new question.
  useLayoutEffect(() => (args === null ? reset() : start(args)), [question]);
}
