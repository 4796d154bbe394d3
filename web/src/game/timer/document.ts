// What the timer stores, and how its last timed visit stands in the journal.
import { useEffect } from "preact/hooks";
import { call } from "../../engine/bridge";
import type { TimerAnchor, TimerDocument, TimerRun, TimerVisit } from "../../engine/messages";
import { current, day, record, useProfileDocument } from "../../session";
import type { Entry } from "../../session/types";
import { useAction } from "../../ui";

const EMPTY: TimerDocument = { calibrations: {}, attempts: [], visit: null };

export function useTimerDocument() {
  return useProfileDocument("timer", EMPTY);
}

/**
 * The last timed visit. It is `open` while the player is still on it, and is an `anchor` once its seed is
 * known, until the DS is reset. As soon as the Shop knows the seed, the timer calibrates from it.
 */
export function useTimedVisit() {
  const [document, update] = useTimerDocument();
  const { run: act, error } = useAction();
  const { visit } = document;
  const since = entriesSince(visit);
  const open = !!since?.every(({ kind }) => ["pack", "own", "fix", "skip"].includes(kind));
  const { view, pending } = day.value;
  const settled = open && !pending && (view?.status === "likely" || view?.status === "confirmed");
  const seed = settled ? view?.visit?.candidates[0]?.seed : undefined;
  const learning = seed !== undefined && seed !== visit?.seed;
  useEffect(() => {
    if (!learning || !visit) return;
    act(async () => {
      const { run } = visit;
      const learned = run ? await call("timer.calibrate", { document, run, hit: seed }) : document;
      await update((before) => ({ ...before, attempts: learned.attempts, visit: { ...visit, seed } }));
    });
  }, [learning, seed]);

  const stillOn = since?.every(({ kind }) => kind !== "reset");
  const anchor: TimerAnchor | null =
    stillOn && visit?.seed != null ? { seed: visit.seed, at: visit.at } : null;
  /** Record entries, the last of which is a visit made `at` this moment. */
  const begin = async (entries: Entry[], at: number, run: TimerRun | null) => {
    await record(...entries);
    const { base, entries: all } = current();
    await update((before) => ({ ...before, visit: { at, entry: base + all.length - 1, seed: null, run } }));
  };
  return { open: open ? visit : null, anchor, learning: learning && !error, error, begin };
}

export type TimedVisit = ReturnType<typeof useTimedVisit>;

/** Undefined if the visit was undone, or is too long ago to look up. */
function entriesSince(visit: TimerVisit | null): Entry[] | undefined {
  const { base, entries } = current();
  const at = visit ? visit.entry - base : -1;
  const entry = entries[at];
  const aimed = entry?.kind === "visit" && entry.aim !== undefined;
  return entry?.kind === "visit" && aimed === !!visit?.run ? entries.slice(at + 1) : undefined;
}
