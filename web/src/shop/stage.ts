// Which page the Shop is on. The engine says; until it has, the taps that led here stand in for it.
import type { DayView } from "../engine/messages";
import { current, day, record, sessionState } from "../session";
import type { Entry } from "../session/types";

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
const MOST_MARKS = 8;

/** The stage that the journal was in at each of its last few lengths. */
const marks = () => sessionState<[length: number, stage: Stage][]>("stages", []);

export function stageOf(view: DayView): Stage {
  return STAGES[view.status];
}

/** Undefined while nobody knows, as when a restored journal waits for Python. */
export function stage(): Stage | undefined {
  const { view, pending } = day.value;
  if (view && !pending) return stageOf(view);
  const [at, marked] = marks()[0].findLast(([at]) => at <= length()) ?? [0, length() ? undefined : "away"];
  return view && at !== length() ? stageOf(view) : marked;
}

/** Note the stage that the journal is in, or will be in after `ahead` more entries. */
export function markStage(stage: Stage, ahead = 0): void {
  const [before, set] = marks();
  const now = length() + ahead;
  if (String(before.at(-1)) === String([now, stage])) return;
  set([...before.filter(([at]) => at < now).slice(-MOST_MARKS), [now, stage]]);
}

/** Record entries that lead to a stage, so that the Shop goes there at once, before Python is up too. */
export async function recordAndGo(stage: Stage, ...entries: Entry[]): Promise<void> {
  markStage(stage, entries.length);
  await record(...entries);
  // A reading of the shorter journal may have come while these waited their turn, and wiped the mark.
  markStage(stage);
}

function length(): number {
  const { base, entries } = current();
  return base + entries.length;
}
