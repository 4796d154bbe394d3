import type { DayView } from "../engine/messages";
import { entryAddress, HOME, severalAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { Coach } from "../game/Coach";
import { AskDoubt, pressingDoubt } from "../game/Doubts";
import { StayAtCounter } from "../game/Events";
import { goingUp } from "../game/goingUp";
import { mustAskNewSave, NewSaveQuestion } from "../game/NewSave";
import { mustAskOnSale, OnSale } from "../game/OnSale";
import { useGoal } from "../game/planDocument";
import { Undo } from "../game/Undo";
import { t, word } from "../locales";
import { day, record, useJournalCall } from "../session";
import { Button, Loading, Notice, Page } from "../ui";
import { lazy } from "../ui/Lazy";
import { go } from "../ui/router";
import { Actions } from "./Actions";
import { AllBoxes } from "./AllBoxes";
import { Confidence } from "./Confidence";
import { GoTo } from "./GoTo";
import { MyShop } from "./MyShop";
import { NextPack } from "./NextPack";
import css from "./shop.module.css";
import type { Stage } from "./stage";
import { Tip } from "./Tip";

const Mend = lazy(() => import("./Mend"));

/** The Shop while the player is at the counter. `booster` is the one chosen, if any. */
export function Counter({ stage, booster }: { stage: Stage; booster: number | undefined }) {
  const { view, behind } = day.value;
  if (stage === "choosing") {
    // An older reading must not be shown for another visit, even for a moment.
    const fresh = behind ? undefined : view;
    return booster === undefined ? (
      <ChooseBooster view={fresh} />
    ) : (
      <ChooseSlot view={fresh} booster={booster} />
    );
  }
  if (!view) return <Reading />;
  if (view.status === "mismatch") {
    return (
      <Page title={t("shop-title")} actions={<Actions />}>
        <Coach at="shop" />
        <Mend view={view} />
      </Page>
    );
  }
  return <Following view={view} booster={booster} />;
}

/** What to buy comes first, unless the player has chosen a booster. Then at most one question, and the forecast. */
function Following({ view, booster }: { view: DayView; booster: number | undefined }) {
  const tip = useJournalCall("wants.tip", useGoal());
  const focus = booster ?? view.next.booster;
  const doubt =
    pressingDoubt(view, focus) ?? pressingDoubt(view, booster ?? tip.result?.tip?.pack.booster ?? focus);
  // While a doubt stands, it says the same and offers the answer too.
  const correction = !view.doubts.length && view.visit?.correction;
  const stay = <StayAtCounter view={view} onSaid={() => go(HOME, { replace: true })} />;
  return (
    <Page wide title={t("shop-title")} back={booster === undefined ? undefined : HOME} actions={<Actions />}>
      <div class={css.counter}>
        <div class={`stack ${css.counterSide}`}>
          <Coach at="shop" />
          <Confidence view={view} />
          {correction && <Notice title={t("shop-corrected")}>{word(correction)}</Notice>}
          <AskDoubt doubt={doubt} />
          {booster === undefined && (
            <>
              <Tip view={view} asked={tip} />
              {!doubt && <SetUp view={view} />}
              {stay}
            </>
          )}
          <NextPack key={focus} view={view} booster={focus} />
          {booster !== undefined && stay}
          <GoTo open={focus} />
        </div>
        <AllBoxes view={view} focus={focus}>
          <MyShop points={tip.result?.points_left} />
        </AllBoxes>
      </div>
    </Page>
  );
}

/** The two things that Packseer asks once for a save. */
function SetUp({ view }: { view: DayView }) {
  if (mustAskOnSale()) return <OnSale />;
  return mustAskNewSave(view) ? <NewSaveQuestion disabled={day.value.pending} /> : null;
}

export function Reading() {
  return (
    <Page title={t("shop-title")} actions={<Actions />}>
      <Loading>{t("shop-saved-reading")}</Loading>
    </Page>
  );
}

function ChooseBooster({ view }: { view: DayView | undefined }) {
  const again = <Button onClick={() => record(goingUp(view))}>{t("day-came-back")}</Button>;
  return (
    <Page wide title={t("shop-title")} actions={<Actions />}>
      <Coach at="shop" />
      {view?.status === "vague" && (
        <Notice title={t("shop-noted", { count: view.visit?.packs.length ?? 0 })} actions={again}>
          {t("shop-noted-too-little")}
        </Notice>
      )}
      <GoTo />
      <AllBoxes view={view} title={t("shop-which-booster")} />
    </Page>
  );
}

function ChooseSlot({ view, booster }: { view: DayView | undefined; booster: number }) {
  const slots = view?.boxes[booster];
  return (
    <Page title={boosterName(booster)} back={HOME} actions={<Undo />}>
      <Coach at="shop" booster={booster} />
      <section class="panel stack">
        <h2>{t("shop-which-pack")}</h2>
        <p class="muted">{t("shop-which-pack-note")}</p>
        <Box large slots={slots} odds={hasOdds(slots)} hrefFor={(slot) => entryAddress(booster, slot)} />
        <div class="fields">
          <Button kind="quiet" href={entryAddress(booster, null)}>
            {t("shop-slot-unnoticed")}
          </Button>
          <Button kind="quiet" href={severalAddress(booster)}>
            {t("shop-several")}
          </Button>
        </div>
      </section>
      <GoTo open={booster} />
    </Page>
  );
}
