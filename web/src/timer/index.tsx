import "./timer.css";
import { useMemo } from "preact/hooks";
import { go, type ScreenProps } from "../app/router";
import { call } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import type { TimerSchedule, TimerTarget } from "../engine/messages";
import { HOME } from "../game/addresses";
import { EnterPack } from "../game/EnterPack";
import { type TimedVisit, useTimedVisit, useTimerDocument } from "../game/timer/document";
import { duration, GAMES, isShop, readTarget, retarget, timerAddress, WORDS } from "../game/timer/target";
import { current, day } from "../session";
import { Button, counted, ErrorNotice, Notice, Page, Segmented, toast, useAction } from "../ui";
import { countdown, stopCountdown } from "./clock";
import { Doubts } from "./Dial";
import { History } from "./History";
import { Run, runOf, start, started } from "./Run";
import { HitField, Settings } from "./Settings";
import { AskBeforeReset, ChoosePack, Outcome, purchaseIn, WhatToBuy, wouldRollBack } from "./ShopSteps";
import { unlockAudio } from "./sound";

/** The tab's own link has no target, so coming back by it shows the last one. */
let lastQuery = new URLSearchParams();

export default function Timer({ query: given }: ScreenProps) {
  if (String(given)) lastQuery = given;
  const query = lastQuery;
  const timed = useTimedVisit();
  const active = started.value?.profile === current().profile.id ? started.value : undefined;
  const counting = countdown.value;
  if (active && counting && (!counting.over || isShop(active.run.target.kind))) {
    return (
      <Page title="Timer">
        <Run active={active} countdown={counting} timed={timed} />
      </Page>
    );
  }
  const purchase = purchaseIn(query);
  const { base, entries } = current();
  if (isShop(readTarget(query).kind) && timed.open?.run && timed.open.entry === base + entries.length - 1) {
    if (!purchase?.slot) return <ChoosePack query={query} view={day.value.view} />;
    const back = timerAddress({ slot: null }, query);
    return <EnterPack {...purchase} back={back} onRecorded={() => scrollTo(0, 0)} />;
  }
  return <Ready query={query} timed={timed} />;
}

function Ready({ query, timed }: { query: URLSearchParams; timed: TimedVisit }) {
  const target = readTarget(query);
  const { kind } = target;
  const [document, update] = useTimerDocument();
  const action = useAction();
  const now = useMemo(Date.now, [String(query), timed.anchor?.at]);
  const waiting = kind === "running" && !timed.anchor;
  const schedule = useCall("timer.prepare", waiting ? null : { target, document, anchor: timed.anchor, now });
  const history = useCall("timer.history", { document, kind });
  const { view, pending } = day.value;
  const ready = !schedule.pending && !timed.learning ? schedule.result : undefined;
  const last = countdown.value;

  const begin = async (planned: TimerSchedule) => {
    const tapped = performance.now();
    unlockAudio();
    const { anchor } = timed;
    if (kind !== "running" || !anchor) return start(target, planned, tapped, query);
    const fresh = await call("timer.prepare", { target, document, anchor, now: Date.now() });
    start(target, fresh, performance.now() - (Date.now() - anchor.at), query);
  };
  const calibrate = async (planned: TimerSchedule, hit: number) => {
    await update(await call("timer.calibrate", { document, run: runOf(target, planned, Date.now()), hit }));
    stopCountdown();
    retarget({ hit: null }, query);
    toast("Calibrated for the next run.");
  };

  return (
    <Page wide title="Timer">
      <div class="columns">
        <div class="stack">
          <Segmented
            label="Game"
            hideLabel
            value={kind === "running" ? "shop" : kind}
            options={GAMES.map((game) => [game, WORDS[game].name] as const)}
            onChange={(game) => retarget({ game })}
          />
          {isShop(kind) && timed.open && view && !pending && !timed.learning && (
            <Outcome visit={timed.open} view={view} history={history.result} />
          )}
          {last?.doubt && <Doubts countdown={last} />}
          <ErrorNotice error={schedule.error ?? action.error ?? timed.error} />
          <section class="panel stack" aria-label="Next run">
            {target.label && <h2>{target.label}</h2>}
            {waiting ? (
              <MarkVisit timed={timed} />
            ) : (
              <>
                <Phases
                  target={target}
                  schedule={schedule.result}
                  elapsed={now - (timed.anchor?.at ?? now)}
                />
                {kind === "shop" && view && wouldRollBack(view) ? (
                  <AskBeforeReset view={view} />
                ) : (
                  <div class="start stack">
                    <Button
                      kind="primary"
                      icon="timer"
                      disabled={!ready || (isShop(kind) && (pending || !view))}
                      onClick={() => ready && action.run(() => begin(ready))}
                    >
                      Start
                    </Button>
                  </div>
                )}
                {isShop(kind) && <WrongVisit query={query} restarting={kind === "shop"} />}
                {isShop(kind) && <WhatToBuy purchase={purchaseIn(query)} view={view} />}
                <HitField
                  key={`${kind} ${query.get("hit")}`}
                  target={target}
                  offered={query.get("hit")}
                  disabled={!ready || action.busy}
                  onHit={(hit) => action.run(() => ready && calibrate(ready, hit))}
                />
              </>
            )}
          </section>
        </div>
        <div class="stack">
          <Settings target={target} query={query} calibrations={history.result?.calibrations} />
          {history.result && <History kind={kind} history={history.result} />}
        </div>
      </div>
    </Page>
  );
}

function Phases(props: { target: TimerTarget; schedule: TimerSchedule | undefined; elapsed: number }) {
  const { target, schedule, elapsed } = props;
  const { start, presses } = WORDS[target.kind];
  const early = schedule?.minutes_early ?? null;
  return (
    <ol class="phases">
      {early !== null && (
        <li>Set the DS clock {early ? `${counted(early, "minute")} before` : "to"} the target's minute.</li>
      )}
      <li>{start}</li>
      {presses.map((press, n) => {
        const ms = schedule?.phases[n];
        return (
          <li key={press}>
            {press} on the last beep
            {ms === undefined ? (
              "."
            ) : target.kind === "running" ? (
              `, in about ${duration(ms - elapsed)}.`
            ) : (
              <>
                , after <strong class="figures">{(ms / 1000).toFixed(3)} s</strong>.
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A window holds for a first visit or for a later one, never both. */
function WrongVisit({ query, restarting }: { query: URLSearchParams; restarting: boolean }) {
  const { view } = day.value;
  const meant = query.get("visit");
  if (!view || (meant !== "first" && meant !== "later") || (restarting && wouldRollBack(view))) return null;
  const coming = (restarting ? view.sold.length : view.visited) ? "later" : "first";
  return coming === meant ? null : (
    <Notice tone="warn" title={`This window is for a ${meant} visit.`}>
      {meant === "first"
        ? "Sleep in the game, save, and start a new day in the Shop tab first."
        : "Buy a pack and save first, or find another window."}
    </Notice>
  );
}

function MarkVisit({ timed }: { timed: TimedVisit }) {
  const mark = async () => {
    await timed.begin(
      [{ kind: "visit", visit: day.peek().view?.visited ? "later" : "unknown" }],
      Date.now(),
      null,
    );
    go(HOME);
  };
  return (
    <>
      <p>
        With no restart, the timer counts from a visit whose moment it knows. Tap this just as you go up to
        the counter, enter a pack, and come back. Keep the DS on and open.
      </p>
      <Button kind="primary" onClick={mark}>
        I am going up now
      </Button>
    </>
  );
}
