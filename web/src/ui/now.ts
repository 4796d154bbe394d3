import { signal } from "@preact/signals";

const TICK_MS = 15_000;

/** The time, for whatever changes as minutes pass. It is fresh at once when the phone wakes. */
export const now = signal(Date.now());

function tick(): void {
  now.value = Date.now();
}

setInterval(tick, TICK_MS);
addEventListener("visibilitychange", tick);
