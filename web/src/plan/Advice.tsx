import type { AdviceView, DayView, PlanQuestion } from "../engine/messages";
import { Ask } from "../game/Ask";
import { boosterName } from "../game/CardName";
import { sayNewSave } from "../game/newSave";
import { identity, word } from "../locales/word";
import { day } from "../session";
import { Button, counted, Disclosure, figure, SearchProgress, Tag, toast } from "../ui";
import { everyBooster, OnSale } from "./Boosters";
import { NoPlan, StopForToday } from "./NoPlan";
import { SharePlan } from "./Share";
import { ProbeStep, Steps } from "./Steps";
import type { PlanSettings } from "./settings";
import { type Advising, LONGER_EFFORT } from "./useAdvice";

const QUESTION = "plan-question";

interface AdviceProps {
  plan: PlanSettings;
  view: DayView;
  advising: Advising;
}

export function Advice({ plan, view, advising }: AdviceProps) {
  const { settings, change, collecting } = plan;
  const { search, advice, stale, start, effort } = advising;
  const lock = (booster: number) => {
    toast(`${boosterName(booster)} is now locked.`);
    const unlocked = settings.unlocked.filter((b) => b !== booster);
    // One booster fewer does not answer the question about the others.
    const on_sale_known = settings.on_sale_known ?? settings.unlocked.length < everyBooster().length;
    return change({ unlocked, on_sale_known }, `marking ${boosterName(booster)} not on sale`);
  };
  const finishing = settings.goal === "complete";
  const unproved =
    advice?.status === "not-found" ? !advice.reason : advice?.status === "best-found" && advice.exact;
  const cancelled = !search.running && !search.finished && !search.error;
  const [best] = advice?.questions ?? [];
  const ask = best && <Question best={best} view={view} disabled={stale || day.value.pending} />;
  const onSale = advice?.ask_on_sale && <OnSale plan={plan} />;
  const noSteps = search.finished && advice && !advice.steps.length && !advice.probe;
  return (
    <div class="stack" aria-busy={search.running}>
      {!!advice?.steps.length && (
        <>
          <Claim advice={advice} plan={plan} />
          {best?.urgency === "slip" && ask}
          <Steps advice={advice} view={view} stale={stale} collecting={collecting} onLocked={lock}>
            {best?.urgency !== "slip" && ask}
            {onSale}
          </Steps>
          {search.finished && <SharePlan heading={size(advice)} steps={advice.steps} />}
          {finishing && search.finished && (
            <p class="small muted">
              {advice.instead?.length ? "Then stop for today." : ""} {word(advice.reason)}
            </p>
          )}
        </>
      )}
      {advice?.probe && (
        <>
          <ProbeStep probe={advice.probe} view={view} collecting={collecting} onLocked={lock} />
          {onSale}
        </>
      )}
      {noSteps && best?.urgency === "slip" && ask}
      {noSteps && finishing && advice.status !== null && advice.status !== "impossible" ? (
        <StopForToday advice={advice} plan={plan} />
      ) : (
        noSteps && <NoPlan advice={advice} view={view} plan={plan} />
      )}
      {noSteps && best?.urgency !== "slip" && ask}
      <SearchProgress
        search={search}
        label={advice?.steps.length ? "Looking for a better plan…" : "Planning…"}
      />
      {cancelled && <Button onClick={() => start(1)}>Go on planning</Button>}
      {search.finished && unproved && !finishing && effort < LONGER_EFFORT && (
        <Button onClick={() => start(LONGER_EFFORT)}>Search longer</Button>
      )}
    </div>
  );
}

function size({ packs = 0, cost = 0 }: AdviceView): string {
  return `${counted(packs, "pack")}, ${figure(cost)} KC Points`;
}

function Claim({ advice, plan }: { advice: AdviceView; plan: PlanSettings }) {
  const { status, sure, exact, new_cards, claims } = advice;
  const { collecting } = plan;
  const finishing = plan.settings.goal === "complete";
  const settle = () => document.getElementById(QUESTION)?.scrollIntoView({ block: "center" });
  return (
    <div class="row claim" role="status">
      <div class="grow">
        <h2>
          {finishing && "Today: "}
          {size(advice)}
          {collecting && !finishing && `, ${exact ? "" : "up to "}${counted(new_cards, "new card")}`}
        </h2>
        <p class="small">
          {status === "optimal" ? <Tag tone="good">Optimal</Tag> : <Tag tone="warn">Best found</Tag>}{" "}
          {!sure && <b>Not sure.</b>} {claims.map(word).join(" ")}
        </p>
      </div>
      {advice.questions?.[0]?.urgency === "prize" && <Button onClick={settle}>Settle it</Button>}
    </div>
  );
}

/** The best question. Its answer plans again, which brings up the next if one is still needed. */
function Question({ best, view, disabled }: { best: PlanQuestion; view: DayView; disabled: boolean }) {
  const { question, why, urgency } = best;
  const { new_save } = view;
  const ask = (
    <div id={QUESTION} class="stack">
      <Ask key={identity(question.text)} question={question} why={why} disabled={disabled} />
      {new_save && question.cards.length > 0 && (
        <Button kind="quiet" disabled={disabled} onClick={sayNewSave}>
          My save is new: I had no cards
        </Button>
      )}
    </div>
  );
  return urgency === "optional" ? <Disclosure summary="Make the next pack certain">{ask}</Disclosure> : ask;
}
