// A step is a run of packs from one box. These pieces describe one.

import type { PlanStepView } from "../engine/messages";
import { useDetails } from "../game/details";
import { figure, t } from "../locales";

/** A long plan's packs, by exchange. A wanted card is worth checking one pack at a time. */
export function runsOf(steps: readonly PlanStepView[], together: boolean): PlanStepView[][] {
  const runs: PlanStepView[][] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (together && last?.[0]?.exchange === step.exchange) last.push(step);
    else runs.push([step]);
  }
  return runs;
}

export function slotsOf(run: Pick<PlanStepView, "slot">[]): number[] {
  return run.map((step) => step.slot ?? 0);
}

/** A run's slots, as a message takes them. */
export function slotList(run: Pick<PlanStepView, "slot">[]) {
  return { count: run.length, list: slotsOf(run).map(figure) };
}

/** The new cards that these steps bring. */
export function Gain({ steps }: { steps: PlanStepView[] }) {
  const gained = steps.reduce((sum, step) => sum + step.new, 0);
  const unmarked = steps.some((step) => step.ownership.includes("unknown"));
  return (
    <span class="small muted figures">
      {t(unmarked ? "plan-gain-at-most" : "plan-gain", { count: gained })}
    </span>
  );
}

export function Odds({ steps }: { steps: PlanStepView[] }) {
  const chance = steps.reduce((product, step) => product * step.chance, 1);
  const [details] = useDetails();
  if (chance === 1 || !details) return null;
  return <p class="small muted">{t("plan-odds", { chance })}</p>;
}
