// The running timer. It lives outside any screen, so that a look at another tab does not stop it.
import { signal } from "@preact/signals";
import { keepAudioAwake, scheduleBeeps } from "./sound";

export const BEEPS = 6;
export const BEEP_GAP_MS = 500;
/** Beeps go to the audio clock only this far ahead, because over minutes it drifts from the page's. */
const LOOK_AHEAD_MS = 1000;
const TICK_MS = 100;
const CLOCKS_APART_MS = 250;
const BUZZ_MS = { countIn: 30, last: 120 };

/** Times are on `performance.now()`. `doubt` says why the run cannot be trusted. */
export interface Countdown {
  ends: number[];
  over: boolean;
  doubt?: string;
  silent?: boolean;
}

export const countdown = signal<Countdown | undefined>(undefined);

let release: (() => void) | undefined;

/** Count down these phases, the first of which began at `began`. */
export function startCountdown(began: number, phases: readonly number[]): void {
  stopCountdown();
  let sum = began;
  const ends = phases.map((phase) => (sum += phase));
  const volleys = ends.map((end, n) =>
    beepTimes(end).filter((at) => at > (ends[n - 1] ?? performance.now())),
  );
  const wallOffset = Date.now() - performance.now();
  const stops = [keepAudioAwake(), keepScreenAwake()];
  const change = (fields: Partial<Countdown>) => {
    const now = countdown.peek();
    if (now) countdown.value = { ...now, ...fields };
  };
  const after = (at: number, action: () => void) => {
    const timeout = setTimeout(action, at - performance.now());
    stops.push(() => clearTimeout(timeout));
  };

  const tick = () => {
    if (Math.abs(Date.now() - performance.now() - wallOffset) > CLOCKS_APART_MS) {
      change({ doubt: "The device slept or its clock changed during the run." });
    }
    while (volleys.length && (volleys[0]?.[0] ?? 0) < performance.now() + LOOK_AHEAD_MS) {
      const volley = volleys.shift() ?? [];
      const silence = scheduleBeeps(volley);
      if (silence) stops.push(silence);
      else change({ silent: true });
      for (const at of volley) {
        after(at, () => navigator.vibrate?.(at === volley.at(-1) ? BUZZ_MS.last : BUZZ_MS.countIn));
      }
    }
  };
  const watch = () => {
    if (document.hidden && !countdown.peek()?.over) change({ doubt: "The page was hidden during the run." });
  };
  const ticking = setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", watch);
  stops.push(() => {
    clearInterval(ticking);
    document.removeEventListener("visibilitychange", watch);
  });
  release = () => {
    for (const stop of stops.splice(0)) stop();
  };
  after(sum, () => {
    tick();
    change({ over: true });
  });
  after(sum + LOOK_AHEAD_MS, release);
  countdown.value = { ends, over: false };
}

export function stopCountdown(): void {
  release?.();
  countdown.value = undefined;
}

export function beepTimes(end: number): number[] {
  return Array.from({ length: BEEPS }, (_, n) => end - (BEEPS - 1 - n) * BEEP_GAP_MS);
}

function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the page is hidden. A refusal only means that the screen may dim.
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    lock?.then((held) => held?.release());
  };
}
