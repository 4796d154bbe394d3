import { useLayoutEffect } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import type { PlanDocument, PlanWant } from "../engine/messages";
import { day, journal, table, useProfileDocument, useWishes } from "../session";

export const PLAN = "#/plan";
export const FRAMES = `${PLAN}/frames`;
export const BOOSTERS = `${PLAN}/boosters`;
export const USUAL_PRICE = 150;
export const MOST_WANTS = 100;

/** The stored settings, with the wish list standing in for wanted cards until those are edited. */
export function usePlanSettings() {
  const { boosters } = table();
  const [stored, update] = useProfileDocument<PlanDocument>("plan", {
    wants: null,
    goal: "all",
    budget: null,
    unlocked: boosters.map((_, index) => index),
    prices: boosters.map(() => USUAL_PRICE),
  });
  const wishes = useWishes().cards.map(([booster, position]) => ({ booster, position, copies: 1 }));
  const wants: PlanWant[] = (stored.wants ?? wishes)
    .filter(({ booster, position }) => boosters[booster]?.cards[position])
    .slice(0, MOST_WANTS);
  const settings = { ...stored, wants };
  const progress = useCall("plan.wanted", { journal: journal(), settings });
  const owned = progress.result?.owned ?? [];
  const change = (fields: Partial<PlanDocument>) => update((before) => ({ ...before, ...fields }));
  const setBudget = (points: number | null) => {
    const { view } = day.peek();
    return change({
      budget: points === null ? null : { points, day: view?.number ?? 1, sold: view?.sold.length ?? 0 },
    });
  };
  return {
    settings,
    change,
    setBudget,
    fromWishes: stored.wants === null,
    wishes: wishes.length,
    progress,
    /** Copies still to get of each want. */
    needed: wants.map(({ copies }, n) => Math.max(0, copies - (owned[n] ?? 0))),
  };
}

export type PlanSettings = ReturnType<typeof usePlanSettings>;

/** Start a search whenever its arguments change or the engine restarts. Null forgets it. */
export function useRestart<Args>(args: Args | null, start: (args: Args) => void, reset: () => void): void {
  const question = `${restarts.value} ${JSON.stringify(args)}`;
  // Before the next paint, so that the last answer is never shown for the new question.
  useLayoutEffect(() => (args === null ? reset() : start(args)), [question]);
}
