import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AdviceView, DayView, PlanStepView, Probe } from "../engine/messages";
import { Box, hasOdds } from "../game/Box";
import { boosterName, RarityMark } from "../game/CardName";
import { useDetails } from "../game/details";
import { goingUp } from "../game/goingUp";
import { Expected, PackRun } from "../game/PackRun";
import { day, record } from "../session";
import { Button, counted, Disclosure, Icon, percent, Tag } from "../ui";
import { go } from "../ui/router";
import css from "./plan.module.css";
import { PLAN } from "./settings";

const LATER_SHOWN = 4;

function entryAddress(booster: number, slot: number | null): string {
  return `${PLAN}/pack?booster=${booster + 1}&slot=${slot ?? ""}`;
}

interface StepProps {
  view: DayView;
  collecting: boolean;
  onLocked: (booster: number) => unknown;
}

/** The checklist: what to buy now, with `children` under it, and the packs after it. */
export function Steps(
  props: StepProps & { advice: AdviceView; stale: boolean; children: ComponentChildren },
) {
  const { advice, view, stale, collecting, onLocked, children } = props;
  const [all, showAll] = useState(false);
  const { steps, packs = 0 } = advice;
  const [next] = steps;
  if (!next) return null;
  const { booster, slot } = next;
  // A wanted card is worth checking one pack at a time. A collector confirms a run from one box at once.
  const end = collecting ? steps.findIndex((step) => step.booster !== booster) : 1;
  const run = end < 0 ? steps : steps.slice(0, end);
  const slots = run.map((step) => step.slot ?? 0);
  const later = steps.slice(run.length, all ? undefined : run.length + LATER_SHOWN);
  const last = view.visit?.packs.at(-1);
  return (
    <ol class={`bare ${css.steps}`} aria-label="Steps">
      <li class={`panel stack ${css.stepNext}`} aria-current="step">
        <h3 class="row">
          <span class="grow">
            Buy {run.length > 1 ? `slots ${slots.join(", ")}` : `slot ${slot}`} of {boosterName(booster)}
          </span>
          {collecting && <Gain steps={run} />}
        </h3>
        <Box large marked={run.length > 1 ? slots : slot} slots={view.boxes[booster]} />
        {run.length > 1 && <p class="small muted">Buy them one at a time, in this order.</p>}
        <PackRun
          booster={booster}
          packs={run}
          disabled={stale}
          onDiffers={(other) => go(entryAddress(booster, other))}
        >
          <NotOnSale booster={booster} onLocked={onLocked} />
        </PackRun>
        <Odds steps={run} />
      </li>
      <li class={`stack ${css.stepNotes}`}>
        {children}
        {last && (
          <p class={`${css.stepDone} small muted`}>
            <Icon name="check" /> Bought {boosterName(last.booster)}
            {last.slot && `, slot ${last.slot}`}
          </p>
        )}
      </li>
      {later.map((step) => (
        <li key={`${step.booster} ${step.slot}`} class={css.stepLater}>
          <Disclosure
            summary={
              <span class="row">
                <RarityMark rarity={step.rarity} />
                <span class="grow">
                  {boosterName(step.booster)}, slot {step.slot}{" "}
                  {step.wanted.includes(true) && <Tag>Wanted</Tag>}
                </span>
                {collecting && <Gain steps={[step]} />}
              </span>
            }
          >
            <Box marked={step.slot} slots={view.boxes[step.booster]} />
            <Expected booster={step.booster} pack={step} />
            <Odds steps={[step]} />
          </Disclosure>
        </li>
      ))}
      {!all && packs > run.length + later.length && (
        <li>
          <Button kind="quiet" icon="list" onClick={() => showAll(true)}>
            Show all {counted(packs, "pack")}
          </Button>
        </li>
      )}
    </ol>
  );
}

/** The new cards that these steps bring. */
function Gain({ steps }: { steps: PlanStepView[] }) {
  const gained = steps.reduce((sum, step) => sum + step.new, 0);
  const unmarked = steps.some((step) => step.ownership.includes("unknown"));
  return (
    <span class="small muted figures">
      {unmarked && "up to "}
      {gained} new
    </span>
  );
}

function Odds({ steps }: { steps: PlanStepView[] }) {
  const chance = steps.reduce((product, step) => product * step.chance, 1);
  const [details] = useDetails();
  if (chance === 1 || !details) return null;
  return <p class="small muted">About {percent(chance)} likely to be exactly these, so check every card.</p>;
}

function NotOnSale({ booster, onLocked }: { booster: number; onLocked: StepProps["onLocked"] }) {
  return (
    <Button kind="quiet" icon="lock" onClick={() => onLocked(booster)}>
      Not on sale
    </Button>
  );
}

/** One pack to buy when no plan can be trusted yet, or before any has been opened. */
export function ProbeStep({ probe, view, collecting, onLocked }: StepProps & { probe: Probe }) {
  const { booster, slot, chance, risk, settles } = probe;
  const slots = view.boxes[booster];
  const [details] = useDetails();
  const away = view.status === "away";
  const first = away || view.status === "waiting";
  const boxesUnknown = view.boxes.some((box) => box.some(({ odds }) => odds.length > 1));
  const enter = async () => {
    if (away) await record(goingUp(view));
    go(entryAddress(booster, slot));
  };
  let why = `More than one order of cards still fits. This pack ${settles ? "will tell" : "best tells"} which.`;
  if (first) why = `${away ? "Go up to the counter. " : ""}This pack's cards show what comes next.`;
  else if (boxesUnknown && view.status !== "several") {
    why =
      "Today's boxes are not known. Each pack you enter shows more, and a new day's first visit shows all.";
  }
  return (
    <section class={`panel stack ${css.stepNext}`} aria-label="Next step">
      <p>
        <Tag>Not known yet</Tag> {why}
      </p>
      <h3>
        Buy slot {slot} of {boosterName(booster)}
      </h3>
      <Box large marked={slot} slots={slots} odds={hasOdds(slots) && view.sold.length > 0} />
      {!collecting && (
        <p class="small muted">
          {risk > 0 ? "It might use up a pack that you need." : "It cannot waste a pack that you need."}{" "}
          {details && risk > 0 && `The risk is about ${percent(risk)}. `}
          {details && chance > 0 && `The chance of a wanted card is about ${percent(chance)}.`}
        </p>
      )}
      <Button kind="primary" disabled={day.value.pending} onClick={enter}>
        Enter its cards
      </Button>
      <NotOnSale booster={booster} onLocked={onLocked} />
    </section>
  );
}
