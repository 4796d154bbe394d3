// Which page the Shop is on.
import { engineStatus } from "../engine/bridge";
import type { DayView } from "../engine/messages";
import { current, day } from "../session";
import { lengthOf } from "../session/session";

/** Not at the counter; at it with nothing to forecast yet; or following its packs. */
export type Stage = "away" | "choosing" | "following";

const STAGES: Record<DayView["status"], Stage> = {
  away: "away",
  waiting: "choosing",
  vague: "choosing",
  several: "following",
  likely: "following",
  confirmed: "following",
  mismatch: "following",
};

/** Undefined until the engine has read the journal, unless its last entry leaves no doubt. */
export function stage(): Stage | undefined {
  const { view, behind } = day.value;
  if (view && !behind) return STAGES[view.status];
  const last = current().entries.at(-1);
  if (!lengthOf(current())) return "away";
  if (last?.kind === "visit" && (last.seed ?? last.frame ?? last.hit) === undefined) return "choosing";
  // The engine is a moment away, so the forecast keeps its place. It cannot be tapped meanwhile.
  const stays = view && STAGES[view.status] === "following" && engineStatus.value.state === "ready";
  return stays ? "following" : undefined;
}
