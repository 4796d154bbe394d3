// The target and the run in hand. Each session has its own, and they outlive a reload.
import { computed, effect } from "@preact/signals";
import type { TimerRun, TimerSchedule, TimerTarget } from "../engine/messages";
import { timerDocument } from "../game/timer/document";
import { type Game, gameIn, isShop } from "../game/timer/target";
import { current, session, sessionState } from "../session";
import { lengthOf } from "../session/session";
import { countdown, startCountdown, stopCountdown } from "./clock";

/** A run from Start until its end, or for the shop until its visit is recorded. */
export interface Started {
  run: TimerRun;
  phases: number[];
  query: string;
  over: boolean;
  /** The journal's length at Start. */
  since?: number;
}

interface Targets {
  last: Game;
  queries: Partial<Record<Game, string>>;
}

export function targets() {
  return sessionState<Targets>("timer-targets", { last: "shop", queries: {} });
}

export function started() {
  return sessionState<Started | null>("timer-run", null);
}

/** The session that each address was opened in. One that stays in the bar is not another session's target. */
const openedIn = new WeakMap<URLSearchParams, string>();

/** The address's target, or else the one that this session last had: for the shop, for Pokémon, or for either. */
export function queryInForce(given: URLSearchParams, room?: string): URLSearchParams {
  const { id } = current().profile;
  if (!openedIn.has(given)) openedIn.set(given, id);
  if (String(given) && openedIn.get(given) === id) return given;
  const [{ last, queries }] = targets();
  const game = room === "shop" ? room : room === "pokemon" && last === "shop" ? "gen4" : last;
  return new URLSearchParams(queries[game] ?? { game });
}

export function remember(query: URLSearchParams): void {
  const [game, kept] = [gameIn(query), new URLSearchParams(query)];
  kept.delete("hit");
  kept.delete("off");
  targets()[1](({ queries }) => ({ last: game, queries: { ...queries, [game]: String(kept) } }));
}

/** Start a run whose first phase began at `began`, on `performance.now()`. */
export function start(
  target: TimerTarget,
  { aim, origin, phases, calibration, clock }: TimerSchedule,
  began: number,
  query: URLSearchParams,
  audio: AudioContext | undefined,
): void {
  const at = Date.now() + began + total(phases) - performance.now();
  const run = {
    target,
    aim,
    origin,
    at,
    calibration,
    waited: phases.at(-1) ?? 0,
    ...(clock !== null && { clock }),
  };
  started()[1]({ run, phases, query: String(query), over: false, since: lengthOf(current()) });
  count(began, phases, audio);
}

/** Go on with a run whose countdown was lost. With no tap, there can be no sound. */
export function resume(): void {
  const [active] = started();
  if (!active || active.over || countdown.peek()) return;
  const { run, phases } = active;
  doubt("left");
  count(performance.now() + run.at - Date.now() - total(phases), phases, undefined);
}

export function stop(): void {
  stopCountdown();
  started()[1](null);
}

function count(began: number, phases: number[], audio: AudioContext | undefined): void {
  startCountdown(began, phases, audio, { onDoubt: doubt, onOver: finish });
}

function doubt(why: string): void {
  const [active, set] = started();
  if (active && !active.run.doubt) set({ ...active, run: { ...active.run, doubt: why } });
}

function finish(): void {
  const [active, set] = started();
  if (!active) return;
  timerDocument()[1]((before) => ({ ...before, finished: active.run }), null);
  set(isShop(active.run.target.kind) ? { ...active, over: true } : null);
}

function total(phases: number[]): number {
  return phases.reduce((sum, phase) => sum + phase, 0);
}

// A countdown belongs to the session that started it.
const sessionId = computed(() => session.value?.profile.id);
effect(() => {
  sessionId.value;
  return stopCountdown;
});
