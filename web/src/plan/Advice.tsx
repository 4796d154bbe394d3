import type { AdviceView, DayView, PlanQuestion } from "../engine/messages";
import { Ask } from "../game/Ask";
import { useDetails } from "../game/details";
import { StayAtCounter } from "../game/Events";
import { HowSure } from "../game/HowSure";
import { mustAskNewSave, NewSaveQuestion, sayNewSave } from "../game/NewSave";
import { changePlan } from "../game/planDocument";
import { isSetAside } from "../game/setAside";
import { identity, say, t, word } from "../locales";
import { day } from "../session";
import { Button, SearchProgress, Tag } from "../ui";
import { NoPlan, StopForToday } from "./NoPlan";
import css from "./plan.module.css";
import { SharePlan } from "./Share";
import { ProbeStep, Steps } from "./Steps";
import type { PlanSettings } from "./settings";
import { type Advising, LONGER_EFFORT } from "./useAdvice";

interface AdviceProps {
  plan: PlanSettings;
  view: DayView;
  advising: Advising;
}

export function Advice({ plan, view, advising }: AdviceProps) {
  const { settings } = plan;
  const { search, advice, stale, start, effort, collecting, together } = advising;
  const finishing = !!advice?.takes_days;
  const lock = (booster: number) => {
    const unlocked = settings.unlocked.filter((b) => b !== booster);
    // One booster fewer does not answer the question about the others.
    return changePlan(
      { unlocked, on_sale_known: settings.on_sale_known },
      say("action-plan-not-on-sale", { booster }),
    );
  };
  const unproved =
    advice?.status === "not-found" ? !advice.reason : advice?.status === "best-found" && advice.exact;
  const cancelled = !search.running && !search.finished && !search.error;
  // A question that could only make the next pack sure waits under "Why?".
  const best = advice?.questions.find(
    ({ urgency, question }) => urgency !== "optional" && !isSetAside(question),
  );
  const disabled = stale || day.value.pending;
  const ask = best && <Question best={best} view={view} disabled={disabled} />;
  const [details] = useDetails();
  const noSteps = search.finished && advice && !advice.steps.length && !advice.probe;
  return (
    <div class="stack" aria-busy={search.running}>
      {!!advice?.steps.length && (
        <>
          <Claim advice={advice} plan={plan} disabled={disabled} />
          {best?.urgency === "slip" && ask}
          <Steps
            advice={advice}
            view={view}
            stale={stale}
            collecting={collecting}
            together={together}
            onLocked={lock}
          >
            {best?.urgency !== "slip" && ask}
          </Steps>
          <StayAtCounter view={view} />
          {search.finished && <SharePlan size={sizeOf(advice)} steps={advice.steps} />}
          {finishing && search.finished && (
            <p class="small muted">
              {advice.instead?.length ? t("plan-then-stop") : ""} {word(advice.reason)}
            </p>
          )}
        </>
      )}
      {advice?.probe && (
        <ProbeStep probe={advice.probe} view={view} collecting={collecting} onLocked={lock} />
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
        label={advice?.steps.length ? t("plan-improving") : t("plan-planning")}
      />
      {cancelled && <Button onClick={() => start(1)}>{t("plan-go-on")}</Button>}
      {search.finished && unproved && (details || noSteps) && !finishing && effort < LONGER_EFFORT && (
        <Button onClick={() => start(LONGER_EFFORT)}>{t("plan-search-longer")}</Button>
      )}
    </div>
  );
}

function sizeOf({ packs = 0, cost = 0 }: AdviceView) {
  return { count: packs, points: cost };
}

function headingOf(advice: AdviceView, collecting: boolean): string {
  const size = sizeOf(advice);
  if (advice.takes_days) return t("plan-size-today", size);
  if (!collecting) return t("plan-size", size);
  return t(advice.exact ? "plan-size-new" : "plan-size-new-at-most", { ...size, new: advice.new_cards });
}

function Claim({ advice, plan, disabled }: { advice: AdviceView; plan: PlanSettings; disabled: boolean }) {
  const { status, certainty, claims, questions, steps } = advice;
  const [details] = useDetails();
  const [best] = questions;
  const unmarked = steps.some(({ ownership }) => ownership.includes("unknown"));
  return (
    <div class={`row ${css.claim}`}>
      <h2 class="grow" aria-live="polite">
        {headingOf(advice, plan.collecting)}
      </h2>
      {certainty && (
        <HowSure certainty={certainty}>
          {(close) => (
            <>
              {best && (
                <Ask key={identity(best.question.text)} {...best} disabled={disabled} onUnknown={close} />
              )}
              {unmarked && <Button onClick={sayNewSave}>{t("shop-no-packs-before")}</Button>}
            </>
          )}
        </HowSure>
      )}
      {details && (
        <p class="small">
          {status === "optimal" ? (
            <Tag tone="good">{t("plan-optimal")}</Tag>
          ) : (
            <Tag tone="warn">{t("plan-best-found")}</Tag>
          )}{" "}
          {claims.map(word).join(" ")}
        </p>
      )}
    </div>
  );
}

/** The best question. Its answer plans again, which brings up the next if one is still needed. */
function Question({ best, view, disabled }: { best: PlanQuestion; view: DayView; disabled: boolean }) {
  const { question, why } = best;
  // On a new save, one answer settles every question about cards.
  if (question.cards.length > 0 && mustAskNewSave(view)) {
    return <NewSaveQuestion disabled={disabled} />;
  }
  return <Ask key={identity(question.text)} question={question} why={why} disabled={disabled} />;
}
