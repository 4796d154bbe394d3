import type { AttemptView, TimerHistory } from "../engine/messages";
import { timerDocument } from "../game/timer/document";
import { AIMS, isShop, type TimerKind } from "../game/timer/target";
import { dated, figureAs, say, t } from "../locales";
import { Button, Panel, Tag } from "../ui";
import { NO_ATTEMPTS } from "./pokemon/parts";
import css from "./timer.module.css";

const SHOWN = 20;

/** "4 frames late". */
export function missText({ miss, verdict }: AttemptView): string {
  if (verdict) return verdict.summary;
  if (!miss) return t("timer-on-target");
  return t(miss > 0 ? "timer-late" : "timer-early", { count: Math.abs(miss) });
}

export function History({ kind, history }: { kind: TimerKind; history: TimerHistory }) {
  const [, update] = timerDocument();
  const { attempts, aim } = history;
  const forget = (at: number) =>
    update(
      (before) => ({ ...before, attempts: before.attempts.filter(({ run }) => run.at !== at) }),
      say("action-forget-attempt"),
    );
  return (
    <Panel title={t("timer-attempts")}>
      {!attempts.length && <p class="muted">{isShop(kind) ? t("timer-no-attempts") : NO_ATTEMPTS}</p>}
      {isShop(kind) && attempts.length > 0 && (
        <p class="small muted">
          {t("timer-calibration", {
            text: figureAs({ signDisplay: "exceptZero" }, aim.calibration),
            count: aim.spread,
          })}
        </p>
      )}
      <ol class={`bare ${css.attempts}`}>
        {attempts.slice(0, SHOWN).map((view) => {
          const { run, hit } = view.attempt;
          return (
            <li key={run.at} class="row">
              <span class="grow">
                <strong>{missText(view)}</strong>{" "}
                {view.inside && !view.attempt.failed && <Tag tone="good">{t("timer-tag-hit")}</Tag>}
                {view.inside && view.attempt.failed && <Tag tone="warn">{t("timer-tag-other")}</Tag>}
                {run.doubt && <Tag tone="warn">{t("timer-tag-not-counted")}</Tag>}
                {view.wild && <Tag tone="warn">{t("timer-tag-set-aside")}</Tag>}
                {view.verdict?.advice && <small>{view.verdict.advice}</small>}
                <small class="muted">
                  {t("timer-attempt-hit", { what: AIMS[kind].unit, number: hit })} ·{" "}
                  {dated(new Date(run.at), { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </span>
              <Button
                kind="quiet"
                icon="trash"
                label={t("timer-forget", { first: missText(view) })}
                onClick={() => forget(run.at)}
              />
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
