// A step is a run of packs from one box. These pieces describe one.
import type { PlanStepView } from "../engine/messages";
import { useDetails } from "../game/details";
import { percent } from "../ui";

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

export function slotsOf(run: PlanStepView[]): number[] {
  return run.map((step) => step.slot ?? 0);
}

export function slotWords(run: PlanStepView[]): string {
  return `${run.length > 1 ? "slots" : "slot"} ${slotsOf(run).join(", ")}`;
}

/** The new cards that these steps bring. */
export function Gain({ steps }: { steps: PlanStepView[] }) {
  const gained = steps.reduce((sum, step) => sum + step.new, 0);
  const unmarked = steps.some((step) => step.ownership.includes("unknown"));
  return (
    <span class="small muted figures">
      {unmarked && "up to "}
      {gained} new
    </span>
  );
}

export function Odds({ steps }: { steps: PlanStepView[] }) {
  const chance = steps.reduce((product, step) => product * step.chance, 1);
  const [details] = useDetails();
  if (chance === 1 || !details) return null;
  return <p class="small muted">About {percent(chance)} likely to be exactly these, so check every card.</p>;
}
