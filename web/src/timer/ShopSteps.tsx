// The shop timer before a run: what to buy, and what stands in the way.

import type { DayView, Readiness, TimerTarget } from "../engine/messages";
import { Ask } from "../game/Ask";
import { HOME } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { purchaseIn } from "../game/purchase";
import { recordVisit } from "../game/timer/document";
import { retarget, timerAddress, WINDOWS } from "../game/timer/target";
import { Undo } from "../game/Undo";
import { BoosterField } from "../game/WhichSlot";
import { identity, rich, t } from "../locales";
import { day, record } from "../session";
import { Button, ErrorNotice, Notice, Page, useAction } from "../ui";
import { goFromHere } from "../ui/router";

export function WhatToBuy({ target: { booster, slot, visit } }: { target: TimerTarget }) {
  const { view } = day.value;
  if (booster === undefined) return <p>{t("timer-buy-any")}</p>;
  const boxStays = visit !== "first" && view?.visited;
  return (
    <>
      <p>{rich("timer-buy", { slot: slot ?? 0, booster: <strong>{boosterName(booster)}</strong> })}</p>
      {slot && <Box large marked={slot} slots={boxStays ? view.boxes[booster] : undefined} />}
    </>
  );
}

/** Which pack was bought, when the timer's link did not say. */
export function ChoosePack({ query }: { query: URLSearchParams }) {
  const booster = purchaseIn(query)?.booster ?? 0;
  const slots = day.value.view?.boxes[booster];
  return (
    <Page title={t("shop-which-pack")} actions={<Undo />}>
      <BoosterField value={booster} onChange={(index) => retarget({ booster: index + 1 }, query)} />
      <Box
        large
        slots={slots}
        odds={hasOdds(slots)}
        hrefFor={(slot) => timerAddress({ booster: booster + 1, slot }, query)}
      />
    </Page>
  );
}

export function AskBeforeReset({ view: { reset, number } }: { view: DayView }) {
  const lost = { count: reset.packs, day: number };
  const actions = (
    <>
      <Button icon="save" onClick={() => record({ kind: "save" })}>
        {t("timer-saved-now")}
      </Button>
      <Button icon="power" onClick={() => record({ kind: "reset" })}>
        {t("timer-take-back", lost)}
      </Button>
    </>
  );
  return (
    <Notice tone="warn" title={t("timer-ask-save")} actions={actions}>
      {t("timer-ask-save-why", lost)}
    </Notice>
  );
}

/** Why this target may not give its card, and the question that would settle it. */
export function Obstacles({ readiness, target }: { readiness: Readiness; target: TimerTarget }) {
  const { obstacle, question } = readiness;
  const another = <Button href={WINDOWS}>{t("timer-another-window")}</Button>;
  const visit = { kind: target.visit ?? "later" };
  switch (obstacle) {
    case "sold":
      return (
        <Notice tone="warn" title={t("timer-sold")} actions={another}>
          {t("timer-sold-why", { slot: target.slot ?? 0, booster: target.booster ?? 0 })}
        </Notice>
      );
    case "other-card":
      return (
        <Notice tone="warn" title={t("timer-other-card")} actions={another}>
          {t("timer-other-card-why")}
        </Notice>
      );
    case "other-visit":
      return (
        <Notice tone="warn" title={t("timer-other-visit", visit)} actions={another}>
          {t("timer-other-visit-how", visit)}
        </Notice>
      );
    case null:
      return (
        question && (
          <Ask
            key={identity(question.text)}
            question={question}
            why={t("timer-guarantee")}
            disabled={day.value.pending}
          />
        )
      );
  }
}

export function MarkVisit() {
  const action = useAction();
  const go = goFromHere();
  const mark = async () => {
    await recordVisit(Date.now(), null);
    go(HOME);
  };
  return (
    <>
      <p>{t("timer-mark-how")}</p>
      <ErrorNotice error={action.error} />
      <Button kind="primary" onClick={() => action.run(mark)}>
        {t("timer-mark")}
      </Button>
    </>
  );
}
