// The shop timer's part in the journal: before a run, and after it.
import type { DayView, TimerHistory, TimerVisit } from "../engine/messages";
import { HOME } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName, cardAt, PackCards } from "../game/CardName";
import { type Purchase, purchaseIn } from "../game/purchase";
import { retarget, timerAddress } from "../game/timer/target";
import { Undo } from "../game/Undo";
import { record, table } from "../session";
import { Button, counted, Notice, Page, SelectField } from "../ui";
import { missText } from "./History";

export { purchaseIn };

export function WhatToBuy({ purchase, view }: { purchase: Purchase | undefined; view: DayView | undefined }) {
  if (!purchase) return <p>Then buy any pack.</p>;
  const { booster, slot } = purchase;
  if (view && slot && view.boxes[booster]?.[slot - 1]?.sold && !wouldRollBack(view)) {
    return (
      <p>
        Slot {slot} of {boosterName(booster)} is sold today.
      </p>
    );
  }
  return (
    <>
      <p>
        Then buy {slot ? `slot ${slot}` : "a pack"} of <strong>{boosterName(booster)}</strong>.
      </p>
      {slot && <Box large marked={slot} slots={view?.sold.length ? view.boxes[booster] : undefined} />}
    </>
  );
}

/** Whether powering on would lose something that the journal holds. */
export function wouldRollBack({ reset, number }: DayView): boolean {
  return reset.packs > 0 || reset.day !== number;
}

/** Which pack was bought, when the timer's link did not say. */
export function ChoosePack({ query, view }: { query: URLSearchParams; view: DayView | undefined }) {
  const booster = purchaseIn(query)?.booster ?? 0;
  const slots = view?.boxes[booster];
  return (
    <Page title="Which pack did you take?" actions={<Undo />}>
      <SelectField
        label="Booster"
        value={booster}
        options={table().boosters.map(({ name }, index) => [index, name] as const)}
        onChange={(index) => retarget({ booster: index + 1 }, query)}
      />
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

/** How the timed visit that the player is on turned out. */
export function Outcome(props: { visit: TimerVisit; view: DayView; history: TimerHistory | undefined }) {
  const { visit, view, history } = props;
  const toShop = <Button href={HOME}>Open the Shop</Button>;
  if (visit.seed === null || !["likely", "confirmed"].includes(view.status)) {
    const why = view.status === "mismatch" ? "That pack fits no frame." : "The frame is not known yet.";
    return (
      <Notice title={why} actions={toShop}>
        {view.status === "mismatch" ? "Mend it" : "Enter a pack"} in the Shop, then come back here.
      </Notice>
    );
  }
  const result = history?.attempts.find(({ attempt }) => attempt.run.at === visit.run?.at);
  const [pack] = view.visit?.packs ?? [];
  if (!result) return null;
  const won = pack?.cards.some(
    (at) => at !== null && cardAt([pack.booster, at]).name === visit.run?.target.label,
  );
  return (
    <section class="panel stack" aria-label="Last attempt">
      <Notice tone={result.inside || won ? "good" : "warn"} title={`${missText(result)}.`}>
        {result.inside && "You hit the window. "}
        {won && "The card is yours: save the game. "}
        {result.wild
          ? "That is far from your usual, so the calibration stays unless the next attempt agrees."
          : "The timer has recalibrated."}
      </Notice>
      {pack && <PackCards booster={pack.booster} cards={pack.cards} />}
      <Button icon="plan" href="#/plan">
        Plan from this visit
      </Button>
    </section>
  );
}
