import type { DayView, PlanStepView, Probe } from "../engine/messages";
import { Box, hasOdds } from "../game/Box";
import { boosterName, CardName, RarityMark } from "../game/CardName";
import { day, record } from "../session";
import { Button, Disclosure, figure, Icon, percent, Tag, toast } from "../ui";
import { PLAN } from "./settings";

const DONE_SHOWN = 2;

function entryAddress(booster: number, slot: number | null): string {
  return `${PLAN}/pack?booster=${booster + 1}&slot=${slot ?? ""}`;
}

interface StepsProps {
  steps: PlanStepView[];
  view: DayView;
  stale: boolean;
  onLocked: (booster: number) => unknown;
}

/** The checklist: the packs just bought, the one to buy now, and those after it. */
export function Steps({ steps: [next, ...later], view, stale, onLocked }: StepsProps) {
  if (!next) return null;
  const { booster, slot, cards } = next;
  const bought = async () => {
    if (day.peek().pending) return;
    await record({ kind: "pack", booster, slot, cards: [...cards] });
    toast(`Recorded slot ${slot} of ${boosterName(booster)}.`);
  };
  return (
    <ol class="bare steps" aria-label="Steps">
      {view.visit?.packs.slice(-DONE_SHOWN).map((pack) => (
        <li key={`${pack.booster} ${pack.slot} ${pack.cards}`} class="step-done small muted">
          <Icon name="check" /> Bought {boosterName(pack.booster)}
          {pack.slot && `, slot ${pack.slot}`}
        </li>
      ))}
      <li class="panel stack step-next" aria-current="step">
        <h3 class="row">
          <span class="grow">
            Buy slot {slot} of {boosterName(booster)}
          </span>
          <span class="small muted figures">{figure(next.cost)}</span>
        </h3>
        <Box large marked={slot} slots={view.boxes[booster]} />
        <Expected step={next} />
        <Button kind="primary" icon="check" disabled={stale || day.value.pending} onClick={bought}>
          Got these cards
        </Button>
        <div class="fields">
          <Button kind="quiet" href={entryAddress(booster, slot)}>
            Got other cards
          </Button>
          <Button kind="quiet" icon="lock" onClick={() => onLocked(booster)}>
            Not on sale
          </Button>
        </div>
      </li>
      {later.map((step) => (
        <li key={`${step.booster} ${step.slot}`} class="step-later">
          <Disclosure
            summary={
              <span class="row">
                <RarityMark rarity={step.rarity} />
                <span class="grow">
                  {boosterName(step.booster)}, slot {step.slot}{" "}
                  {step.wanted.includes(true) && <Tag>Wanted</Tag>}
                </span>
                <span class="small muted figures">{figure(step.cost)}</span>
              </span>
            }
          >
            <Box marked={step.slot} slots={view.boxes[step.booster]} />
            <Expected step={step} />
          </Disclosure>
        </li>
      ))}
    </ol>
  );
}

function Expected({ step }: { step: PlanStepView }) {
  return (
    <>
      <ol class="pack-cards" aria-label="Cards to expect">
        {step.cards.map((position, place) => (
          <li key={position}>
            <CardName card={[step.booster, position]} ownership={step.ownership[place]} />{" "}
            {step.wanted[place] && <Tag>Wanted</Tag>}
          </li>
        ))}
      </ol>
      {step.chance < 1 && (
        <p class="small muted">About {percent(step.chance)} likely to be exactly these, so check all five.</p>
      )}
    </>
  );
}

/** One pack to buy when no plan can be trusted yet. */
export function ProbeStep({ probe, view, collecting }: { probe: Probe; view: DayView; collecting: boolean }) {
  const { booster, slot, chance, risk, settles } = probe;
  const slots = view.boxes[booster];
  const boxesUnknown = view.boxes.some((box) => box.some(({ odds }) => odds.length > 1));
  return (
    <section class="panel stack step-next" aria-label="Next step">
      <p>
        <Tag tone="warn">One step at a time</Tag>{" "}
        {boxesUnknown && view.status !== "several"
          ? "Today's boxes are not known. Each pack you enter shows more, and a new day's first visit shows all."
          : `More than one order of cards still fits. This pack ${settles ? "will tell" : "best tells"} which.`}
      </p>
      <h3>
        Buy slot {slot} of {boosterName(booster)}
      </h3>
      <Box large marked={slot} slots={slots} odds={hasOdds(slots)} />
      {!collecting && (
        <p class="small muted">
          {risk > 0
            ? `There is about a ${percent(risk)} risk that it uses up a pack you need.`
            : "It cannot waste a pack that you need."}{" "}
          {chance > 0 && `The chance of a wanted card is about ${percent(chance)}.`}
        </p>
      )}
      <Button kind="primary" href={entryAddress(booster, slot)}>
        Enter its cards
      </Button>
    </section>
  );
}
