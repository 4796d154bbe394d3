import { lazy } from "../app/Lazy";
import type { DayView } from "../engine/messages";
import { entryAddress, HOME, severalAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { Coach } from "../game/Coach";
import { Doubts } from "../game/Doubts";
import { goingUp } from "../game/goingUp";
import { Undo } from "../game/Undo";
import { word } from "../locales/word";
import { day } from "../session";
import { Button, counted, Loading, Notice, Page } from "../ui";
import { Actions } from "./Actions";
import { AllBoxes } from "./AllBoxes";
import { Confidence } from "./Confidence";
import { GoTo } from "./GoTo";
import { NextPack } from "./NextPack";
import { recordAndGo, type Stage, stageOf } from "./stage";

const Mend = lazy(() => import("./Mend"));

/** The Shop while the player is at the counter. `booster` is the one chosen, if any. */
export function Counter({ stage, booster }: { stage: Stage; booster: number | undefined }) {
  const { view: latest } = day.value;
  // An older reading must not be shown for another visit, even for a moment.
  const view = latest && stageOf(latest) === stage ? latest : undefined;
  if (stage === "choosing") {
    return booster === undefined ? (
      <ChooseBooster view={view} />
    ) : (
      <ChooseSlot view={view} booster={booster} />
    );
  }
  if (!view) return <Reading />;
  if (view.status === "mismatch") {
    return (
      <Page title="Shop" actions={<Actions />}>
        <Coach at="shop" />
        <Mend view={view} />
      </Page>
    );
  }
  const focus = booster ?? view.next.booster;
  // While a doubt stands, it says the same and offers the answer too.
  const correction = !view.doubts.length && view.visit?.correction;
  return (
    <Page wide title="Shop" actions={<Actions />}>
      <div class="counter">
        <div class="stack counter-side">
          <Coach at="shop" />
          <Confidence view={view} />
          {correction && <Notice title="Packseer corrected itself">{word(correction)}</Notice>}
          <Doubts view={view} booster={focus} />
          <NextPack key={focus} view={view} booster={focus} />
          <GoTo open={focus} />
        </div>
        <AllBoxes view={view} focus={focus} />
      </div>
    </Page>
  );
}

export function Reading() {
  return (
    <Page title="Shop" actions={<Actions />}>
      <Loading>Your entries are saved. Reading the shop…</Loading>
    </Page>
  );
}

function ChooseBooster({ view }: { view: DayView | undefined }) {
  const again = <Button onClick={() => recordAndGo("choosing", goingUp(view))}>I left and came back</Button>;
  return (
    <Page wide title="Shop" actions={<Actions />}>
      <Coach at="shop" />
      {view?.status === "vague" && (
        <Notice title={`${counted(view.visit?.packs.length ?? 0, "pack")} noted`} actions={again}>
          That is too little to predict cards. Enter your next pack, by its colours at least. If that does not
          help, leave the counter, come back, and enter one whole pack.
        </Notice>
      )}
      <GoTo />
      <AllBoxes view={view} title="Which booster are you opening?" />
    </Page>
  );
}

function ChooseSlot({ view, booster }: { view: DayView | undefined; booster: number }) {
  const slots = view?.boxes[booster];
  return (
    <Page title={boosterName(booster)} back={HOME} actions={<Undo />}>
      <Coach at="shop" booster={booster} />
      <section class="panel stack">
        <h2>Which pack did you take?</h2>
        <p class="muted">Buy any one, and tap its place in the box.</p>
        <Box large slots={slots} odds={hasOdds(slots)} hrefFor={(slot) => entryAddress(booster, slot)} />
        <div class="fields">
          <Button kind="quiet" href={entryAddress(booster, null)}>
            I did not notice which
          </Button>
          <Button kind="quiet" href={severalAddress(booster)}>
            Several packs
          </Button>
        </div>
      </section>
      <GoTo open={booster} />
    </Page>
  );
}
