// After a run: what came of it, and the next thing to do.

import type { RunOutcome } from "../engine/messages";
import { HOME } from "../game/addresses";
import { PackCards } from "../game/CardName";
import { timerAddress } from "../game/timer/target";
import { t } from "../locales";
import { day, record } from "../session";
import { Button, Notice } from "../ui";
import { goFromHere } from "../ui/router";
import { missText } from "./History";

/** How the timed visit that the player is on turned out. */
export function Outcome({ outcome, query }: { outcome: RunOutcome; query: URLSearchParams }) {
  const { verdict, attempt, booster, cards, card } = outcome;
  if (verdict === "unknown" || verdict === "mismatch") {
    const lost = verdict === "mismatch";
    return (
      <Notice
        title={lost ? t("timer-no-frame") : t("timer-unknown")}
        actions={<Button href={HOME}>{t("coach-open-shop")}</Button>}
      >
        {t(lost ? "timer-no-frame-how" : "timer-unknown-how")}
      </Notice>
    );
  }
  const title =
    verdict === "won" && card !== null
      ? t("timer-won", { card: [booster, card] })
      : t("timer-verdict", { kind: verdict });
  const go = goFromHere();
  const restart = async () => {
    await record({ kind: "reset" });
    go(timerAddress({ from: null }, query), { replace: true });
  };
  return (
    <section class="panel stack" aria-label={t("timer-last")}>
      <Notice tone={outcome.go_back ? "warn" : "good"} title={title}>
        {attempt && t("timer-miss-said", { first: missText(attempt) })}{" "}
        {attempt?.inside && verdict === "won" && t("timer-verdict", { kind: "hit" })}{" "}
        {verdict === "other-card" && t("timer-timing-right")}{" "}
        {attempt?.attempt.run.doubt
          ? t("timer-run-not-counted")
          : attempt && t(attempt.wild ? "timer-set-aside-why" : "timer-recalibrated")}
      </Notice>
      {outcome.go_back && (
        <>
          <Button kind="primary" icon="power" onClick={restart}>
            {t("timer-restart")}
          </Button>
          <p class="small muted">{t("timer-restart-note", { count: day.value.view?.reset.packs ?? 1 })}</p>
        </>
      )}
      <PackCards booster={booster} cards={cards} />
      <div class="fields">
        {outcome.go_back && (
          <Button icon="save" onClick={() => record({ kind: "save" })}>
            {t("timer-saved-anyway")}
          </Button>
        )}
        <Button icon="plan" href="#/plan">
          {t("timer-plan")}
        </Button>
      </div>
    </section>
  );
}
