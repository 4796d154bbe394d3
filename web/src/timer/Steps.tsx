// What the player does in a run, in order.

import type { TimerSchedule, TimerTarget } from "../engine/messages";
import { duration, isShop } from "../game/timer/target";
import { t } from "../locales";
import { allSteps } from "./pokemon/steps";
import css from "./timer.module.css";

interface StepsProps {
  target: TimerTarget;
  query: URLSearchParams;
  schedule: TimerSchedule | undefined;
  /** For a running DS, how much of the one phase has passed. */
  elapsed: number;
}

export function Steps({ target, query, schedule, elapsed }: StepsProps) {
  const steps = isShop(target.kind)
    ? shopSteps(target, schedule?.phases[0], elapsed)
    : allSteps(target, query, schedule);
  return (
    <ol class={css.phases}>
      {steps.map((step, n) => (
        <li key={n}>{step}</li>
      ))}
    </ol>
  );
}

function shopSteps({ kind }: TimerTarget, ms: number | undefined, elapsed: number): string[] {
  const start = t("timer-step-start", { kind });
  if (ms === undefined) return [start, t("timer-step-go")];
  if (kind === "running") return [start, t("timer-step-go-in", { text: duration(ms - elapsed) })];
  return [start, t("timer-step-go-after", { seconds: ms / 1000 })];
}
