// Several packs in one exchange: mark their slots, tap in the first, and check the rest at a glance.

import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { type PackEntry as Entered, type Run, SLOTS } from "../engine/messages";
import { boosterAddress, readBooster, readSlot, severalAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { Doubts } from "../game/Doubts";
import { draftFor, setDraft } from "../game/draft";
import { PackEntry } from "../game/PackEntry";
import { PackRun } from "../game/PackRun";
import { PretendDs } from "../game/PretendDs";
import { changePlan, PLAN, recordPacks } from "../game/planDocument";
import { Undo } from "../game/Undo";
import { say, t } from "../locales";
import { day, settledJournal, useJournalCall } from "../session";
import { Button, ErrorNotice, Loading, Page, Segmented } from "../ui";
import { go, goFromHere, type ScreenProps } from "../ui/router";
import Mend from "./Mend";
import { stage } from "./stage";

const EVERY_SLOT = Array.from({ length: SLOTS }, (_, n) => n + 1);

export default function Several({ path: [first, , listed], query }: ScreenProps) {
  const booster = readBooster(first) ?? 0;
  const slots = readSlots(listed);
  if (slots.length)
    return <Exchange booster={booster} marked={slots} fromPlan={query.get("from") === "plan"} />;
  return <Marking booster={booster} marked={readSlots(query.get("marked"))} />;
}

function readSlots(listed: string | null | undefined): number[] {
  return [...new Set(listed?.split(",").flatMap((text) => readSlot(text) ?? []))];
}

/** The game did not open an exchange from left to right, so plans stop counting on that. */
function buySingly(): Promise<void> {
  return changePlan({ one_at_a_time: true }, say("action-that-pack"));
}

function Marking({ booster, marked }: { booster: number; marked: number[] }) {
  const setMarked = (next: number[]) => go(`${severalAddress(booster)}?marked=${next}`, { replace: true });
  const slots = day.value.view?.boxes[booster];
  const unsold = EVERY_SLOT.filter((slot) => !slots?.[slot - 1]?.sold);
  const toggle = (slot: number) =>
    setMarked(marked.includes(slot) ? marked.filter((each) => each !== slot) : [...marked, slot]);
  const open = (taken: number[]) => () => go(severalAddress(booster, taken), { replace: true });
  return (
    <Page title={boosterName(booster)} back={boosterAddress(booster)}>
      <section class="panel stack">
        <h2>{t("shop-several-which")}</h2>
        <p class="muted">{t("shop-several-note")}</p>
        <Box large slots={slots} odds={hasOdds(slots)} marked={marked} onPick={toggle} />
        <div class="fields">
          <Button disabled={!unsold.length} onClick={open(unsold)}>
            {unsold.length === SLOTS ? t("shop-whole-box") : t("shop-all-left")}
          </Button>
          <Button kind="primary" disabled={!marked.length} onClick={open(marked)}>
            {t("shop-open-packs", { count: marked.length })}
          </Button>
        </div>
      </section>
    </Page>
  );
}

/** The address lists every marked slot, and the journal says which are open, so Undo and a reload just work. */
function Exchange({ booster, marked, fromPlan }: { booster: number; marked: number[]; fromPlan: boolean }) {
  const { view, pending } = day.value;
  const left = EVERY_SLOT.filter((slot) => marked.includes(slot) && !view?.boxes[booster]?.[slot - 1]?.sold);
  const [differs, setDiffers] = useState(fromPlan);
  const following = !pending && stage() === "following" && view?.status !== "mismatch";
  const runs = useJournalCall("exchange.runs", following && left.length ? { booster, marked } : null);
  const opened = { booster, slot: left[0] ?? null };
  const pack = draftFor(opened);
  const takeBack = () => setDraft({ ...pack, cards: pack.cards.slice(0, -1) });
  const store = async (entered: Entered) => {
    const placed = await call("exchange.place", { journal: await settledJournal(), marked, pack: entered });
    return Promise.all([recordPacks(placed), placed.slot !== left[0] && buySingly()]);
  };
  const back = fromPlan ? PLAN : boosterAddress(booster);
  const goOn = goFromHere();
  const toBox = () => goOn(back, { replace: true });
  const stored = () => {
    setDiffers(false);
    if (left.length === 1) toBox();
  };

  const body = () => {
    if (stage() !== "choosing" && (pending || runs.pending)) return <Loading>{t("shop-reading")}</Loading>;
    if (view?.status === "mismatch") return <Mend view={view} />;
    if (!left.length)
      return (
        <Button onClick={toBox}>{t(fromPlan ? "shop-recorded-to-plan" : "shop-recorded-to-box")}</Button>
      );
    if (runs.result?.length && !differs && !pack.cards.length) {
      return (
        <>
          <Runs
            booster={booster}
            runs={runs.result}
            onRecorded={(count) => count === left.length && toBox()}
            onDiffers={() => setDiffers(true)}
          />
          {view && <Doubts view={view} booster={booster} />}
        </>
      );
    }
    return (
      <>
        <p class="small">
          {t("shop-tap-in-pack", { number: marked.length - left.length + 1, count: marked.length })}
        </p>
        <PackEntry opened={opened} among={left} store={store} onStored={stored} />
      </>
    );
  };
  return (
    <Page
      wide
      title={boosterName(booster)}
      back={back}
      actions={<Undo instead={pack.cards.length ? takeBack : undefined} />}
    >
      <ErrorNotice error={runs.error} />
      {body()}
    </Page>
  );
}

function Runs(props: {
  booster: number;
  runs: Run[];
  onRecorded: (count: number) => unknown;
  onDiffers: () => unknown;
}) {
  const { booster, runs, onRecorded, onDiffers } = props;
  const [chosen, setChosen] = useState(0);
  const run = runs[chosen] ?? runs[0];
  if (!run) return null;
  const { packs } = run;
  return (
    <>
      <PretendDs booster={booster} slots={packs.map(({ slot }) => slot).sort((a, b) => a - b)} />
      <section class="panel stack" aria-label={t("shop-rest")}>
        <h2>{t("shop-did-these-come", { count: packs.length })}</h2>
        {packs.length > 1 && <p class="small muted">{t("shop-tap-pencil")}</p>}
        {runs.length > 1 && (
          <Segmented
            label={t("shop-order")}
            hideLabel
            value={runs.indexOf(run)}
            options={runs.map(
              ({ order }, n) => [n, t("shop-order-kind", { kind: order.replaceAll(" ", "-") })] as const,
            )}
            onChange={setChosen}
          />
        )}
        <PackRun
          booster={booster}
          packs={packs}
          onRecorded={() =>
            Promise.all([run.order !== "left to right" && buySingly(), onRecorded(packs.length)])
          }
          onDiffers={onDiffers}
        />
      </section>
    </>
  );
}
