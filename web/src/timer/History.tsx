import type { AttemptView, TimerHistory } from "../engine/messages";
import { timerDocument } from "../game/timer/document";
import { isShop, type TimerKind, WORDS } from "../game/timer/target";
import { Button, counted, figure, Panel, Tag } from "../ui";
import css from "./timer.module.css";

const SHOWN = 20;

/** "4 frames late". */
export function missText({ miss, attempt }: AttemptView): string {
  if (!miss) return "On target";
  const unit = attempt.run.target.kind === "gen5" ? "second" : "frame";
  return `${counted(Math.abs(miss), unit)} ${miss > 0 ? "late" : "early"}`;
}

export function History({ kind, history }: { kind: TimerKind; history: TimerHistory }) {
  const [, update] = timerDocument();
  const { attempts, aim } = history;
  const forget = (at: number) =>
    update(
      (before) => ({ ...before, attempts: before.attempts.filter(({ run }) => run.at !== at) }),
      "forgetting an attempt",
    );
  return (
    <Panel title="Attempts">
      {!attempts.length && (
        <p class="muted">
          None yet. {isShop(kind) ? "Expect the first to miss: it" : "Each one"} calibrates the timer.
        </p>
      )}
      {isShop(kind) && attempts.length > 0 && (
        <p class="small muted">
          Calibration {aim.calibration > 0 ? "+" : ""}
          {figure(aim.calibration)} ms. You land within about {aim.spread} frames two times in three.
        </p>
      )}
      <ol class={`bare ${css.attempts}`}>
        {attempts.slice(0, SHOWN).map((view) => {
          const { run, hit } = view.attempt;
          return (
            <li key={run.at} class="row">
              <span class="grow">
                <strong>{missText(view)}</strong>{" "}
                {view.inside && !view.attempt.failed && <Tag tone="good">Hit</Tag>}
                {view.inside && view.attempt.failed && <Tag tone="warn">Another card</Tag>}
                {run.doubt && <Tag tone="warn">Not counted</Tag>}
                {view.wild && <Tag tone="warn">Set aside</Tag>}
                <small class="muted">
                  {WORDS[kind].unit} {hit} ·{" "}
                  {new Date(run.at).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </span>
              <Button
                kind="quiet"
                icon="trash"
                label={`Forget ${missText(view)}`}
                onClick={() => forget(run.at)}
              />
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
