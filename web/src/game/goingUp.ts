import type { DayView, VisitEntry } from "../engine/messages";
import type { Entry } from "../engine/types";

/** The entry for going up to the counter again. Until the engine has said its kind, none is claimed. */
export function goingUp(view: DayView | undefined): VisitEntry {
  return { kind: "visit", visit: view?.next_visit ?? "unknown" };
}

/** The entries for a new day. Leaving a pack that does not fit is starting over, whichever way it is done. */
export function newDay(view: DayView | undefined): Entry[] {
  return [...(view?.start_over ? [goingUp(view)] : []), { kind: "day" }];
}
