// A run from Start until the player has said what came of it.

import { call } from "../engine/bridge";
import { cardName, cardNamed } from "../game/facts";
import { recordVisit } from "../game/timer/document";
import { isShop, timerAddress } from "../game/timer/target";
import { t } from "../locales";
import { useBusy } from "../offline";
import { current, practising } from "../session";
import { lengthOf } from "../session/session";
import { Button, ErrorNotice, useAction } from "../ui";
import { goFromHere } from "../ui/router";
import { countdown } from "./clock";
import { Dial, Distrust, Handicaps } from "./Dial";
import { pressNow, stepsAfter } from "./pokemon/steps";
import { WhatToBuy } from "./ShopSteps";
import { type Started, stop } from "./state";

export function Run({ active: { run, over, since, query: text } }: { active: Started }) {
  const { target, origin } = run;
  const { kind, label } = target;
  const query = new URLSearchParams(text);
  const counting = countdown.value;
  const action = useAction();
  const pretending = isShop(kind) && practising();
  useBusy(!over);

  const go = goFromHere();
  const arrive = async (at: number, pretendHit?: number) => {
    await recordVisit(at, run, since, pretendHit);
    go(timerAddress({}, query), { replace: true });
    stop();
  };
  const pressA = async () => {
    const at = Date.now();
    await arrive(at, await call("timer.pretend_press", { kind, origin, elapsed: at - run.at + run.waited }));
  };
  const press = (phase: number) => (isShop(kind) ? t("timer-dial") : pressNow(target, query, phase));

  return (
    <section class="panel stack" aria-label={t("timer-run")}>
      {label && <h2>{cardName(cardNamed(label))}</h2>}
      {counting && <Dial countdown={counting} press={press} />}
      {over && !counting && <p>{t("timer-ended", { when: new Date(run.at) })}</p>}
      <div class="fields">
        {pretending && (
          <Button kind="primary" icon="console" disabled={action.busy} onClick={() => action.run(pressA)}>
            {t("timer-pretend-press")}
          </Button>
        )}
        {!pretending && over && (
          <Button kind="primary" disabled={action.busy} onClick={() => action.run(() => arrive(run.at))}>
            {since !== undefined && lengthOf(current()) > since
              ? t("timer-use-entered")
              : t("timer-enter-pack")}
          </Button>
        )}
        <Button onClick={stop}>{over ? t("timer-discard") : t("timer-stop")}</Button>
      </div>
      <ErrorNotice error={action.error} />
      <Distrust doubt={run.doubt} />
      {counting && !over && <Handicaps countdown={counting} />}
      {isShop(kind) && <WhatToBuy target={target} />}
      {!isShop(kind) && stepsAfter(target, query).map((step, n) => <p key={n}>{step}</p>)}
    </section>
  );
}
