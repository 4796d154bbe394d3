// What the tab shows when there is no pack to buy.

import type { AdviceView, DayView } from "../engine/messages";
import { HOME, TODAY } from "../game/addresses";
import { goingUp, newDay } from "../game/goingUp";
import { BOOSTERS, changePlan } from "../game/planDocument";
import { say, t, word } from "../locales";
import { day, record } from "../session";
import { Button, Empty, Menu, MenuItem, Notice } from "../ui";
import { goFromHere } from "../ui/router";
import css from "./plan.module.css";
import { FRAMES, type PlanSettings } from "./settings";

export function NoPlan({ advice, view, plan }: { advice: AdviceView; view: DayView; plan: PlanSettings }) {
  if (advice.status === null) {
    const mismatch = view.status === "mismatch";
    return (
      <Empty icon="shop" title={t(mismatch ? "plan-misfit" : "plan-open-first")}>
        <p>
          {t(mismatch ? "plan-misfit-fix" : "plan-open-first-why")}{" "}
          {!mismatch && !plan.collecting && t("plan-open-first-where")}
        </p>
        <Button kind="primary" href={HOME}>
          {t("go-to-shop")}
        </Button>
      </Empty>
    );
  }
  if (!advice.instead?.length) {
    return <Notice title={t("plan-nothing-to-buy")}>{t("plan-nothing-to-buy-why")}</Notice>;
  }
  const go = goFromHere();
  const comeBack = async () => {
    await record(goingUp(view));
    go(HOME);
  };
  const actions = {
    return: { icon: "door", onClick: comeBack },
    timer: { icon: "timer", href: FRAMES },
    wait: { icon: "sun", href: TODAY },
    budget: { icon: "plus", onClick: dropBudget },
    unlock: { icon: "lock", href: BOOSTERS },
  } as const;
  return (
    <>
      <Notice tone="warn" title={t(advice.status === "impossible" ? "plan-impossible" : "plan-not-found")}>
        {word(advice.reason) || t("plan-not-found-why")}
      </Notice>
      <Menu>
        {advice.instead.map(({ remedy, text }) => (
          <MenuItem
            key={remedy}
            title={t("plan-remedy", { kind: remedy })}
            note={word(text)}
            {...actions[remedy]}
          />
        ))}
      </Menu>
    </>
  );
}

/** The end of a collector's day, or of the whole job. */
export function StopForToday({ advice, plan }: { advice: AdviceView; plan: PlanSettings }) {
  const remedy = advice.instead[0]?.remedy;
  const tomorrow = advice.finish?.tomorrow;
  if (!remedy) {
    return (
      <Notice tone="good" title={t("plan-all-bought")}>
        {word(advice.caveat)}
      </Notice>
    );
  }
  const spent = remedy === "budget" && plan.settings.budget?.lasting;
  return (
    <section class={`panel stack ${css.stepNext}`} aria-label={t("plan-next-step")}>
      <h2>{t(spent ? "plan-stop-here" : "plan-stop-today")}</h2>
      <p>
        {word(advice.reason)} {word(advice.caveat)}
      </p>
      {!spent && tomorrow && <p class="muted">{t("plan-tomorrow", { booster: tomorrow.booster })}</p>}
      {!spent && (
        <Button
          kind="primary"
          icon="sun"
          onClick={() => record({ kind: "save" }, ...newDay(day.peek().view))}
        >
          {t("plan-new-day")}
        </Button>
      )}
      {remedy === "budget" && <Button onClick={dropBudget}>{t("plan-remedy", { kind: remedy })}</Button>}
    </section>
  );
}

function dropBudget() {
  return changePlan({ budget: null }, say("action-plan-no-points"));
}
