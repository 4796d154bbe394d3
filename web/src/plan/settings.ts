import { useLayoutEffect } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { COLLECTING, type PlanWant } from "../engine/messages";
import { PLAN, useGoal } from "../game/planDocument";
import { useJournalCall } from "../session";

export { PLAN };
export const FRAMES = `${PLAN}/frames`;

/** The stored settings, and how the wanted cards stand. `asked` is what the engine's calls take. */
export function usePlanSettings() {
  const asked = useGoal();
  const { settings } = asked;
  const progress = useJournalCall("wants.progress", asked);
  const { wants = [], arrived = [], to_buy = 0 } = progress.result ?? {};
  return {
    settings,
    asked,
    progress,
    wants,
    arrived,
    wanting: to_buy > 0,
    collecting: COLLECTING.some((kind) => kind === settings.goal),
    /** The copies owned now, for "Any one" to start from. */
    held: wants.map(
      ({ card: [booster, position], owned }): PlanWant => ({ booster, position, copies: owned }),
    ),
  };
}

export type PlanSettings = ReturnType<typeof usePlanSettings>;

/** Start a search whenever its arguments change or the engine restarts. Null forgets it. */
export function useRestart<Args>(args: Args | null, start: (args: Args) => void, reset: () => void): void {
  const question = `${restarts.value} ${JSON.stringify(args)}`;
  // Before the next paint, so that the last answer is never shown for the new question.
  useLayoutEffect(() => (args === null ? reset() : start(args)), [question]);
}
