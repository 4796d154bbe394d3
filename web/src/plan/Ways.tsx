// Points against patience: the two ways to buy a long list.

import type { PlanDocument, Way } from "../engine/messages";
import { changePlan } from "../game/planDocument";
import { say, t } from "../locales";
import { Button, Segmented } from "../ui";
import css from "./plan.module.css";

const way = (fewer: boolean) => ({ kind: fewer ? "exchanges" : "points" });

export function Ways({ ways, settings }: { ways: readonly Way[]; settings: PlanDocument }) {
  if (settings.one_at_a_time) {
    return (
      <>
        <p class="small">{t("way-single")}</p>
        <Button onClick={() => changePlan({ one_at_a_time: false }, say("action-plan-exchanges"))}>
          {t("way-try-again")}
        </Button>
      </>
    );
  }
  return (
    <div class={css.ways}>
      <Segmented
        label={t("way-choice")}
        value={Number(!!settings.fewer_exchanges)}
        options={ways.map(({ fewer_exchanges, packs, exchanges }) => [
          Number(fewer_exchanges),
          [
            t("way-kind", way(fewer_exchanges)),
            t("pack-count", { count: packs }),
            t("way-exchanges", { count: exchanges }),
          ].join("\n"),
        ])}
        onChange={(fewer) => changePlan({ fewer_exchanges: !!fewer }, say("action-plan-way", way(!!fewer)))}
        hint={t("way-hint")}
      />
    </div>
  );
}
