// What the timer stores, and the engine's reading of its last timed visit.

import { useEffect, useRef } from "preact/hooks";
import { call } from "../../engine/bridge";
import { useCall } from "../../engine/hooks";
import type { TimerDocument, TimerRun } from "../../engine/messages";
import { say } from "../../locales";
import { current, journal, record, settledJournal, useProfileDocument } from "../../session";
import { now as clock } from "../../ui/now";

const EMPTY: TimerDocument = { calibrations: {}, attempts: [], visit: null };

/** Like `useProfileDocument`, it needs no component. */
export function timerDocument() {
  return useProfileDocument("timer", EMPTY);
}

/** How the last timed visit stands. As soon as the Shop knows its seed, the timer calibrates from it. */
export function useTimedVisit(wanted = true) {
  const [document, update] = timerDocument();
  const now = clock.value;
  const args = { journal: journal(), document, now };
  const { result, pending, error } = useCall("timer.standing", wanted ? args : null);
  const learned = pending ? null : result?.learned;
  useEffect(() => {
    if (learned) update((before) => ({ ...before, attempts: learned.attempts, visit: learned.visit }), null);
  }, [learned]);
  const read = useRef<unknown>(undefined);
  if (!pending && !learned) read.current = current().entries;
  /** `behind` is true until `standing` speaks of the journal as it is, and its seed has been learned. */
  return { standing: result, behind: read.current !== current().entries, error, now };
}

export type TimedVisit = ReturnType<typeof useTimedVisit>;

/** Record going up to the counter `at` this moment: after a run begun `since` so many entries, or by hand. */
export async function recordVisit(at: number, run: TimerRun | null, since?: number, pretendHit?: number) {
  const [, update] = timerDocument();
  const asked = { journal: await settledJournal(), run, since, pretend_hit: pretendHit ?? null };
  const { entries, entry } = await call("timer.arrival", asked);
  await record(...entries);
  const visit = { at, entry, seed: null, run };
  await update((before) => ({ ...before, visit, ...(run && { finished: run }) }), say("action-timed-visit"));
}
