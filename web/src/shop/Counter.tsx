import type { DayView } from "../engine/messages";
import { entryAddress, HOME, TODAY } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { PretendDs } from "../game/PretendDs";
import { Undo } from "../game/Undo";
import { current, day, record } from "../session";
import { Button, counted, Disclosure, Loading, Notice, Page, Tag } from "../ui";
import { AllBoxes } from "./AllBoxes";
import { Mend } from "./Mend";
import { NextPack } from "./NextPack";

/** The Shop while the player is at the counter. `booster` is the one chosen, if any. */
export function Counter({ booster }: { booster: number | undefined }) {
  const { view: latest, pending } = day.value;
  // An older reading must not be shown for another visit, even for a moment.
  const last = current().entries.findLast(({ kind }) => kind === "visit" || kind === "pack");
  const fresh = last?.kind === "visit" && last.seed === undefined;
  const view = pending && (fresh || latest?.status === "waiting" || !latest?.visit) ? undefined : latest;
  const choosing = view ? view.status === "waiting" || view.status === "vague" : fresh;
  const actions = (
    <>
      <Button kind="quiet" icon="sun" href={TODAY}>
        {latest ? `Day ${latest.number}` : "Today"}
      </Button>
      <Undo />
    </>
  );

  if (choosing && booster !== undefined) {
    return (
      <Page title={boosterName(booster)} back={HOME} actions={<Undo />}>
        <section class="panel stack">
          <h2>Which pack did you take?</h2>
          <p class="muted">Buy any one, and tap its place in the box.</p>
          <Box
            large
            slots={view?.boxes[booster]}
            odds={hasOdds(view?.boxes[booster])}
            hrefFor={(slot) => entryAddress(booster, slot)}
          />
          <Button kind="quiet" href={entryAddress(booster, null)}>
            I did not notice which
          </Button>
        </section>
      </Page>
    );
  }
  if (choosing) {
    return (
      <Page wide title="Shop" actions={actions}>
        {view?.status === "vague" && <Vague view={view} />}
        <AllBoxes view={view} title="Which booster are you opening?" />
      </Page>
    );
  }
  if (!view) {
    return (
      <Page title="Shop" actions={actions}>
        <Loading>Your entries are saved. Reading the shop…</Loading>
      </Page>
    );
  }
  if (view.status === "mismatch") {
    return (
      <Page title="Shop" actions={actions}>
        <PretendDs />
        <Mend view={view} />
      </Page>
    );
  }
  const focus = booster ?? view.next.booster;
  return (
    <Page wide title="Shop" actions={actions}>
      <div class="counter">
        <div class="stack counter-side">
          <Confidence view={view} />
          {view.visit?.corrections.slice(-1).map((text) => (
            <Notice key={text} title="Packseer corrected itself">
              {text}
            </Notice>
          ))}
          <NextPack key={focus} view={view} booster={focus} />
          <PretendDs />
        </div>
        <AllBoxes view={view} focus={focus} />
      </div>
    </Page>
  );
}

function Confidence({ view: { status, visit } }: { view: DayView }) {
  const [best] = visit?.candidates ?? [];
  if (!visit || !best) return null;
  if (status === "several") {
    return (
      <Disclosure
        summary={
          <span class="confidence" role="status">
            <Tag tone="warn">{counted(visit.seeds, "possibility", "possibilities")}</Tag> More packs will
            settle it.
          </span>
        }
      >
        <p class="small muted">
          Seeds:{" "}
          {visit.candidates.map((candidate) => `${candidate.seed} (${candidate.visit} visit)`).join(", ")}
          {visit.seeds > visit.candidates.length && "…"}
        </p>
      </Disclosure>
    );
  }
  const given = !visit.packs.length;
  return (
    <p class="confidence" role="status">
      {given ? (
        <Tag>Given</Tag>
      ) : status === "likely" ? (
        <Tag tone="warn">Likely</Tag>
      ) : (
        <Tag tone="good">Confirmed</Tag>
      )}{" "}
      Seed {best.seed}
      {status === "likely" ? ". One more pack confirms it." : `, on a ${best.visit} visit.`}
    </p>
  );
}

function Vague({ view }: { view: DayView }) {
  const again = (
    <Button onClick={() => record({ kind: "visit", visit: "later" })}>I left and came back</Button>
  );
  return (
    <Notice title={`${counted(view.visit?.packs.length ?? 0, "pack")} noted`} actions={again}>
      That is too little to predict cards. For cards, leave the counter, come back, and enter one whole pack.
    </Notice>
  );
}
