// The shop timer before a run: what to buy, and what stands in the way.

import type { DayView, Readiness, TimerTarget } from "../engine/messages";
import { Ask } from "../game/Ask";
import { HOME } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { guaranteeWords } from "../game/NewSave";
import { purchaseIn } from "../game/purchase";
import { recordVisit } from "../game/timer/document";
import { retarget, timerAddress, WINDOWS } from "../game/timer/target";
import { Undo } from "../game/Undo";
import { BoosterField } from "../game/WhichSlot";
import { identity } from "../locales";
import { day, record } from "../session";
import { Button, counted, ErrorNotice, Notice, Page, useAction } from "../ui";
import { go } from "../ui/router";

export function WhatToBuy({ target: { booster, slot, visit } }: { target: TimerTarget }) {
  const { view } = day.value;
  if (booster === undefined) return <p>Then buy any pack.</p>;
  const boxStays = visit !== "first" && view?.visited;
  return (
    <>
      <p>
        Then buy {slot ? `slot ${slot}` : "a pack"} of <strong>{boosterName(booster)}</strong>.
      </p>
      {slot && <Box large marked={slot} slots={boxStays ? view.boxes[booster] : undefined} />}
    </>
  );
}

/** Which pack was bought, when the timer's link did not say. */
export function ChoosePack({ query }: { query: URLSearchParams }) {
  const booster = purchaseIn(query)?.booster ?? 0;
  const slots = day.value.view?.boxes[booster];
  return (
    <Page title="Which pack did you take?" actions={<Undo />}>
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
  const lost = reset.packs ? counted(reset.packs, "pack") : `day ${number}`;
  const actions = (
    <>
      <Button icon="save" onClick={() => record({ kind: "save" })}>
        I saved just now
      </Button>
      <Button icon="power" onClick={() => record({ kind: "reset" })}>
        Take back {lost}
      </Button>
    </>
  );
  return (
    <Notice tone="warn" title="Save first, or go back?" actions={actions}>
      Powering on returns the game to its last save, which does not have {reset.packs ? "your last " : ""}
      {reset.packs === 1 ? "pack" : lost}.
    </Notice>
  );
}

/** Why this target may not give its card, and the question that would settle it. */
export function Obstacles({ readiness, target }: { readiness: Readiness; target: TimerTarget }) {
  const { obstacle, question } = readiness;
  const another = <Button href={WINDOWS}>Find another window</Button>;
  switch (obstacle) {
    case "sold":
      return (
        <Notice tone="warn" title="That pack is gone." actions={another}>
          Slot {target.slot} of {boosterName(target.booster ?? 0)} is sold today.
        </Notice>
      );
    case "other-card":
      return (
        <Notice tone="warn" title="This window will not give that card." actions={another}>
          With the cards that you own, the pack holds another.
        </Notice>
      );
    case "other-visit":
      return (
        <Notice tone="warn" title={`This window is for a ${target.visit} visit.`} actions={another}>
          {target.visit === "first"
            ? "Sleep in the game, save, and start a new day in the Shop tab first."
            : "Buy a pack and save first."}
        </Notice>
      );
    case null:
      return (
        question && (
          <Ask
            key={identity(question.text)}
            question={question}
            why={`${guaranteeWords()} If it is due, this window may give another card.`}
            disabled={day.value.pending}
          />
        )
      );
  }
}

export function MarkVisit() {
  const action = useAction();
  const mark = async () => {
    await recordVisit(Date.now(), null);
    go(HOME);
  };
  return (
    <>
      <p>
        With no restart, the timer counts from a recent visit whose moment it knows. Tap this just as you go
        up to the counter, enter a pack, and come back. Keep the DS on and open.
      </p>
      <ErrorNotice error={action.error} />
      <Button kind="primary" onClick={() => action.run(mark)}>
        I am going up now
      </Button>
    </>
  );
}
