// The Timer between runs: how the last one went, the next one's steps, and Start.

import { call } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import type { TimerSchedule, TimerTarget } from "../engine/messages";
import { Coach } from "../game/Coach";
import { cardName, cardNamed } from "../game/facts";
import { type TimedVisit, timerDocument } from "../game/timer/document";
import { isShop, readTarget } from "../game/timer/target";
import { Undo } from "../game/Undo";
import { t } from "../locales";
import { day, journal } from "../session";
import { Button, ErrorNotice, Page, useAction, useFields } from "../ui";
import { History } from "./History";
import { HitField, HitReply, useHit } from "./Hit";
import { Outcome } from "./Outcome";
import { GameChoice, POKEMON_TITLE, Unscored, WorkbenchLinks, workbenchLink } from "./pokemon/parts";
import { Settings } from "./Settings";
import { AskBeforeReset, MarkVisit, Obstacles, WhatToBuy } from "./ShopSteps";
import { Steps } from "./Steps";
import { openAudio } from "./sound";
import { start } from "./state";
import css from "./timer.module.css";

export function Ready({ query, timed }: { query: URLSearchParams; timed: TimedVisit }) {
  const target = readTarget(query);
  const { kind } = target;
  const [shop, running] = [isShop(kind), kind === "running"];
  const [document] = timerDocument();
  const { view } = day.value;
  const { anchor = null, outcome = null } = timed.standing ?? {};
  const now = running ? timed.now : 0;
  const unanchored = running && !anchor;
  const schedule = useCall("timer.prepare", unanchored ? null : { target, document, anchor, now });
  const history = useCall("timer.history", { document, kind, target });
  const readiness = useCall("timer.readiness", shop ? { journal: journal(), document, target } : null);
  const hit = useHit(target, query, anchor);
  const action = useAction();
  const fields = useFields();

  const { unsaved, obstacle } = readiness.result ?? {};
  const hopeless = obstacle === "sold" || obstacle === "other-card";
  const clear = !shop || (readiness.result && !readiness.pending && !timed.behind && !hopeless);
  // A running DS's schedule is worked out again at the tap, so it may be a little old.
  const planned = clear && !fields.problem && (running || !schedule.pending) ? schedule.result : undefined;
  const unscored = shop ? null : history.result?.unscored;
  const check = workbenchLink(query, "check");

  return (
    <Page wide title={shop ? t("timer-title") : POKEMON_TITLE} back="#/more" actions={<Undo />}>
      {shop && <Coach at="timer" />}
      <div class="columns">
        <div class="stack">
          {!shop && <GameChoice query={query} />}
          <HitReply hit={hit} attempts={history.result?.attempts} />
          {outcome && !timed.behind && <Outcome outcome={outcome} query={query} />}
          {unscored && <Unscored run={unscored} query={query} />}
          <ErrorNotice error={schedule.error ?? readiness.error ?? action.error ?? timed.error} />
          <section class="panel stack" aria-label={t("timer-next-run")}>
            {target.label && <h2>{cardName(cardNamed(target.label))}</h2>}
            {unanchored ? (
              !timed.behind && <MarkVisit />
            ) : (
              <>
                <Steps
                  {...{ target, query }}
                  schedule={schedule.result}
                  elapsed={now - (anchor?.at ?? now)}
                />
                {readiness.result && <Obstacles readiness={readiness.result} target={target} />}
                {unsaved ? (
                  view && !outcome?.go_back && !timed.behind && <AskBeforeReset view={view} />
                ) : (
                  <div class={`${css.start} stack`}>
                    <Button
                      kind={(unscored && check) || outcome?.go_back ? "plain" : "primary"}
                      icon="timer"
                      disabled={!planned}
                      onClick={() => planned && action.run(() => begin(target, planned, query))}
                    >
                      {t("timer-start")}
                    </Button>
                    {fields.problem && <p class="small field-error">{fields.problem}</p>}
                  </div>
                )}
                {shop && !hopeless && <WhatToBuy target={target} />}
                <HitField key={kind} hit={hit} />
                {!shop && <WorkbenchLinks query={query} offered={!!unscored && !unscored.doubt} />}
              </>
            )}
          </section>
        </div>
        <div class="stack">
          {fields.watch(
            <Settings target={target} query={query} calibrations={history.result?.calibrations} />,
          )}
          {history.result && <History kind={kind} history={history.result} />}
        </div>
      </div>
    </Page>
  );
}

async function begin(target: TimerTarget, planned: TimerSchedule, query: URLSearchParams): Promise<void> {
  const tapped = performance.now();
  const audio = openAudio();
  if (target.kind !== "running") return start(target, planned, tapped, query, audio);
  try {
    const [document] = timerDocument();
    const { anchor } = await call("timer.standing", { journal: journal(), document, now: Date.now() });
    if (!anchor) throw new Error(t("timer-visit-too-old"));
    const fresh = await call("timer.prepare", { target, document, anchor, now: Date.now() });
    start(target, fresh, performance.now() - (Date.now() - anchor.at), query, audio);
  } catch (error) {
    audio?.close();
    throw error;
  }
}
