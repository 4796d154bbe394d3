// A run from Start until the player has said what came of it.
import { signal } from "@preact/signals";
import { go } from "../app/router";
import { call } from "../engine/bridge";
import type { TimerRun, TimerSchedule, TimerTarget } from "../engine/messages";
import { HOME } from "../game/addresses";
import type { TimedVisit } from "../game/timer/document";
import { isShop, WORDS } from "../game/timer/target";
import { useBusy } from "../offline";
import { current, day, practising, record } from "../session";
import type { Entry } from "../session/types";
import { Button, ErrorNotice, useAction } from "../ui";
import { type Countdown, startCountdown, stopCountdown } from "./clock";
import { Dial, Doubts } from "./Dial";
import { purchaseIn, WhatToBuy } from "./ShopSteps";

export interface Started {
  run: TimerRun;
  seed: number;
  /** When its first phase began, on `performance.now()`. */
  began: number;
  profile: string;
  query: URLSearchParams;
}

export const started = signal<Started | undefined>(undefined);

export function runOf(target: TimerTarget, { aim, origin, phases }: TimerSchedule, at: number): TimerRun {
  return { target, aim, origin, at, waited: phases.at(-1) ?? 0 };
}

export function start(target: TimerTarget, schedule: TimerSchedule, began: number, query: URLSearchParams) {
  const end = schedule.phases.reduce((sum, phase) => sum + phase, began);
  const run = runOf(target, schedule, Date.now() + end - performance.now());
  started.value = { run, seed: schedule.seed, began, profile: current().profile.id, query };
  startCountdown(began, schedule.phases);
}

export function Run({
  active,
  countdown,
  timed,
}: {
  active: Started;
  countdown: Countdown;
  timed: TimedVisit;
}) {
  const { run, seed, began, query } = active;
  const { kind, label } = run.target;
  const { view } = day.value;
  const action = useAction();
  const purchase = purchaseIn(query);
  const pretending = isShop(kind) && practising();
  useBusy(true);

  const arrive = async (at: number, hit?: number) => {
    const restarted = kind === "shop";
    const later = restarted ? view?.sold.length : view?.visited;
    const visit: Entry = {
      kind: "visit",
      visit: later ? "later" : "first",
      ...(hit !== undefined && { hit }),
    };
    const reset: Entry[] = restarted && view?.visited ? [{ kind: "reset" }] : [];
    // The aim and moment of a run that cannot be trusted would only mislead.
    const trusted = !countdown.doubt;
    if (trusted) await timed.begin([...reset, { ...visit, aim: seed }], at, run);
    else await record(...reset, visit);
    stopCountdown();
    if (!trusted) go(HOME);
  };
  const pressA = async () => {
    const [at, elapsed] = [Date.now(), performance.now() - began];
    await arrive(at, await call("timer.pretend_press", { kind, origin: run.origin, elapsed }));
  };

  return (
    <section class="panel stack" aria-label="Run">
      {label && <h2>{label}</h2>}
      <Dial countdown={countdown} presses={WORDS[kind].presses} />
      <Doubts countdown={countdown} />
      <ErrorNotice error={action.error} />
      <div class="fields">
        {pretending && (
          <Button kind="primary" icon="console" disabled={action.busy} onClick={() => action.run(pressA)}>
            Press A on the pretend DS
          </Button>
        )}
        {!pretending && isShop(kind) && countdown.over && (
          <Button kind="primary" disabled={action.busy} onClick={() => action.run(() => arrive(run.at))}>
            Enter the pack
          </Button>
        )}
        <Button onClick={stopCountdown}>{countdown.over ? "Discard this run" : "Stop"}</Button>
      </div>
      {isShop(kind) && <WhatToBuy purchase={purchase} view={view} />}
    </section>
  );
}
