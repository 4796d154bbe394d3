import type { ComponentChildren } from "preact";
import type { AdviceView, DayView, Probe } from "../engine/messages";
import { severalAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { useDetails } from "../game/details";
import { goingUp } from "../game/goingUp";
import { PackRun, recordRun } from "../game/PackRun";
import { t } from "../locales";
import { day, record, sessionState } from "../session";
import { Button, Icon, Tag } from "../ui";
import { useKeys } from "../ui/keys";
import { goFromHere } from "../ui/router";
import { Coming, onLaptop } from "./Coming";
import { minutesLeft, type Taken, withStep } from "./pace";
import css from "./plan.module.css";
import { Gain, Odds, runsOf, slotList, slotsOf } from "./runs";
import { StopNow } from "./StopNow";
import { PLAN } from "./settings";

function entryAddress(booster: number, slot: number | null): string {
  return `${PLAN}/pack?booster=${booster + 1}&slot=${slot ?? ""}`;
}

interface StepProps {
  view: DayView;
  collecting: boolean;
  onLocked: (booster: number) => unknown;
}

/** The checklist: what to buy now, with `children` under it, and the steps after it. */
export function Steps(
  props: StepProps & { advice: AdviceView; stale: boolean; together: boolean; children: ComponentChildren },
) {
  const { advice, view, stale, collecting, together, onLocked, children } = props;
  const [taken, setTaken] = sessionState<Taken[]>("pace", []);
  const { steps, packs = 0, exchanges = 0, takes_days } = advice;
  const [run = []] = runsOf(steps, together);
  const [next] = run;
  const timeIt = () => setTaken(withStep(taken, [Date.now(), run.length]));
  const take = () => next && !stale && !day.peek().pending && recordRun(next.booster, run).then(timeIt);
  useKeys({ Enter: take, " ": take });
  if (!next) return null;
  const { booster } = next;
  const laptop = onLaptop();
  const last = view.visit?.packs.at(-1);
  const left = together ? exchanges : packs;
  const minutes = minutesLeft(taken, packs, left);
  const go = goFromHere();
  const differs = (slot: number | null) =>
    go(run.length > 1 ? `${severalAddress(booster, slotsOf(run))}?from=plan` : entryAddress(booster, slot));
  return (
    <ol class={`bare ${css.steps}`} aria-label={t("plan-steps")}>
      <li class={`panel stack ${css.stepNext}`} aria-current="step">
        <h3 class="row">
          <span class="grow">{t("plan-buy-slots", { booster, ...slotList(run) })}</span>
          {collecting && <Gain steps={run} />}
        </h3>
        <Box large marked={run.length > 1 ? slotsOf(run) : next.slot} slots={view.boxes[booster]} />
        {run.length > 1 && (
          <p class="small muted">
            {t("plan-one-exchange")} {!taken.some(([, opened]) => opened > 1) && t("plan-left-to-right")}
          </p>
        )}
        <PackRun booster={booster} packs={run} disabled={stale} onRecorded={timeIt} onDiffers={differs}>
          <NotOnSale booster={booster} onLocked={onLocked} />
        </PackRun>
        <Odds steps={run} />
      </li>
      <li class={`stack ${css.stepNotes}`}>
        {children}
        {takes_days && (
          <div class="row">
            <p class="grow small figures">
              {minutes
                ? t("plan-left-today-timed", { count: left, minutes })
                : t("plan-left-today", { count: left })}
            </p>
            <StopNow />
          </div>
        )}
        {laptop && <p class="small muted">{t("plan-keys")}</p>}
        {last && (
          <p class={`${css.stepDone} small muted`}>
            <Icon name="check" /> {t("plan-bought", { booster: last.booster, slot: last.slot ?? 0 })}
          </p>
        )}
      </li>
      {!laptop && (
        <li>
          <Coming advice={advice} view={view} collecting={collecting} together={together} />
        </li>
      )}
    </ol>
  );
}

function NotOnSale({ booster, onLocked }: { booster: number; onLocked: StepProps["onLocked"] }) {
  return (
    <Button kind="quiet" icon="lock" onClick={() => onLocked(booster)}>
      {t("plan-not-on-sale")}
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
  const go = goFromHere();
  const enter = async () => {
    if (away) await record(goingUp(view));
    go(entryAddress(booster, slot));
  };
  let why = settles ? "settles" : "narrows";
  if (first) why = away ? "away" : "first";
  else if (boxesUnknown && view.status !== "several") why = "boxes";
  return (
    <section class={`panel stack ${css.stepNext}`} aria-label={t("plan-next-step")}>
      <p>
        <Tag>{t("sure-level", { kind: "not-known" })}</Tag> {t("plan-probe-why", { kind: why })}
      </p>
      <h3>{t("plan-buy-slots", { booster, ...slotList([probe]) })}</h3>
      <Box large marked={slot} slots={slots} odds={hasOdds(slots) && view.sold.length > 0} />
      {!collecting && (
        <p class="small muted">
          {t(risk > 0 ? "plan-probe-risky" : "plan-probe-safe")}{" "}
          {details && risk > 0 && t("plan-probe-risk", { chance: risk })}{" "}
          {details && chance > 0 && t("plan-probe-chance", { chance })}
        </p>
      )}
      <Button kind="primary" disabled={day.value.pending} onClick={enter}>
        {t("plan-probe-enter")}
      </Button>
      <NotOnSale booster={booster} onLocked={onLocked} />
    </section>
  );
}
