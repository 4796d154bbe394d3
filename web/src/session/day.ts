// The engine's reading of the open day, kept in step with the session.

import { computed, effect, signal, untracked } from "@preact/signals";
import { call, engineStatus, restarts, search } from "../engine/bridge";
import type { DayView } from "../engine/messages";
import { dropCheckpoints, saveCheckpoint } from "../storage/journal";
import { lastAnswer } from "./lastAnswer";
import { journalOf, reload, type Session, saving, session } from "./session";

/** Entries that one call may replay. More may be many days whose checkpoints are gone, which takes slices. */
const QUICK_ENTRIES = 100;

const reading = signal<{ of?: Session; view?: DayView; error?: string }>({});
const slow = signal<Session | undefined>(undefined);

/**
 * While `behind`, `view` is of the journal as it was a moment ago. It is `pending` then, and while an entry is stored.
 * `error` means that the journal itself cannot be read.
 */
export const day = computed(() => {
  const { of, view, error } = reading.value;
  const now = session.value;
  const last = now && of !== now ? lastAnswer<DayView>(now, "shop.day")[0] : undefined;
  const behind = of !== now && !last;
  return {
    view: last ?? (of?.profile.id === now?.profile.id ? view : undefined),
    error: of === now ? error : undefined,
    behind,
    pending: behind || saving.value,
    catchingUp: !!now && behind && slow.value === now,
  };
});

export function followDay(): void {
  effect(() => {
    const now = session.value;
    restarts.value; // Ask again after a restart.
    const stale = new AbortController();
    if (now) untracked(() => read(now, stale.signal));
    return () => stale.abort();
  });
}

function mayBeSlow({ profile, base, entries }: Session): boolean {
  const last = reading.peek().of;
  return entries.length > QUICK_ENTRIES && (last?.profile.id !== profile.id || last.base !== base);
}

async function read(of: Session, signal: AbortSignal): Promise<void> {
  const onProgress = (done: number) => {
    if (done < 1) slow.value = of;
  };
  try {
    if (mayBeSlow(of)) await search("shop.catch_up", { journal: journalOf(of) }, { signal, onProgress });
    const view = await call("shop.day", { journal: journalOf(of) }, { signal });
    if (signal.aborted) return;
    reading.value = { of, view };
    lastAnswer<DayView>(of, "shop.day")[1]({ ...view, checkpoint: null });
    if (view.checkpoint && of.kind === "own" && !of.unsaved.length) {
      // A checkpoint only saves time, so failing to store one is no loss.
      saveCheckpoint(of.profile, ...view.checkpoint).then(reload, () => {});
    }
  } catch (error) {
    if (signal.aborted || engineStatus.peek().state === "failed") return;
    const fail = () => {
      reading.value = { of, error: (error as Error).message };
    };
    if (of.checkpoint === null) fail();
    else dropCheckpoints(of.profile).then(reload, fail);
  }
}
