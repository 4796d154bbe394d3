// The running countdown. It lives outside any screen, so that a look at another tab does not stop it.
import { signal } from "@preact/signals";
import { scheduleBeeps } from "./sound";

const BEEPS = 6;
const BEEP_GAP_MS = 500;
/** Beeps go to the audio clock only this far ahead, because over minutes it drifts from the page's. */
const LOOK_AHEAD_MS = 1000;
const TICK_MS = 100;
/** How long a new audio context may take to start. */
const WARM_UP_MS = 400;
const CLOCKS_APART_MS = 250;
const BUZZ_MS = { countIn: 30, last: 120 };

/** `ends` are the phases' ends, on `performance.now()`. */
export interface Countdown {
  ends: number[];
  /** A beep was not heard, or the next will not be. */
  silent?: boolean;
  /** The browser would not keep the screen awake. */
  mayLock?: boolean;
}

interface Listeners {
  /** Hears why the run cannot be trusted. */
  onDoubt(doubt: "hidden" | "slept"): void;
  onOver(): void;
}

export const countdown = signal<Countdown | undefined>(undefined);

const stops: (() => void)[] = [];

/** Count down these phases, the first of which began at `began`. The audio is closed when they are over. */
export function startCountdown(
  began: number,
  phases: readonly number[],
  audio: AudioContext | undefined,
  { onDoubt, onOver }: Listeners,
): void {
  stopCountdown();
  let end = began;
  const ends = phases.map((phase) => (end += phase));
  countdown.value = { ends };
  const soonest = performance.now() + WARM_UP_MS;
  const volleys = ends.map((last, n) =>
    beepTimes(last).filter((at) => at > Math.max(soonest, ends[n - 1] ?? 0)),
  );
  for (const volley of volleys) {
    for (const at of volley)
      after(at, () => navigator.vibrate?.(BUZZ_MS[at === volley.at(-1) ? "last" : "countIn"]));
  }
  const [beep, watch] = [beeper(audio, volleys), watcher(onDoubt)];
  const ticking = setInterval(() => {
    beep();
    watch();
  }, TICK_MS);
  const stopWatching = () => {
    clearInterval(ticking);
    document.removeEventListener("visibilitychange", watch);
  };
  document.addEventListener("visibilitychange", watch);
  stops.push(stopWatching, keepScreenAwake(), () => audio?.close());
  after(end, () => {
    watch();
    stopWatching();
    onOver();
  });
  after(end + LOOK_AHEAD_MS, release);
}

export function stopCountdown(): void {
  release();
  countdown.value = undefined;
}

export function beepTimes(end: number): number[] {
  return Array.from({ length: BEEPS }, (_, n) => end - (BEEPS - 1 - n) * BEEP_GAP_MS);
}

function release(): void {
  for (const stop of stops.splice(0)) stop();
}

function after(at: number, action: () => void): void {
  const timeout = setTimeout(action, at - performance.now());
  stops.push(() => clearTimeout(timeout));
}

function note(fields: Partial<Countdown>): void {
  const now = countdown.peek();
  if (now && JSON.stringify(now) !== JSON.stringify({ ...now, ...fields }))
    countdown.value = { ...now, ...fields };
}

/** Call the result often: it hands each volley to the audio clock in time, and notes when it cannot. */
function beeper(audio: AudioContext | undefined, volleys: number[][]): () => void {
  const waiting = volleys.filter((volley) => volley.length);
  let lost = false;
  // A context can also say that it is running while its clock stands still.
  let moved = { at: performance.now(), to: audio?.currentTime };
  return () => {
    const now = performance.now();
    if (audio?.state === "running" && audio.currentTime !== moved.to)
      moved = { at: now, to: audio.currentTime };
    const [next] = waiting;
    if (audio && moved.at === now && next?.some((at) => at < now + LOOK_AHEAD_MS)) {
      if (!scheduleBeeps(audio, next)) lost = true;
      waiting.shift();
    }
    note({ silent: lost || now - moved.at > WARM_UP_MS });
  };
}

/** Call the result often: it reports when the page's clock may have fallen behind. */
function watcher(onDoubt: Listeners["onDoubt"]): () => void {
  const wallOffset = Date.now() - performance.now();
  return () => {
    if (document.hidden) onDoubt("hidden");
    else if (Math.abs(Date.now() - performance.now() - wallOffset) > CLOCKS_APART_MS) {
      onDoubt("slept");
    }
  };
}

function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  // The browser drops the lock whenever the page is hidden.
  const take = () => {
    if (document.hidden) return;
    lock = Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => undefined);
    lock.then((held) => note({ mayLock: !held }));
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock.then((held) => held?.release());
  };
}
