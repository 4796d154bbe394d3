// The kind of goal, what it covers, and the points to spend.

import { useState } from "preact/hooks";
import { type PlanDocument, WHOLE_COLLECTION } from "../engine/messages";
import { boosterName } from "../game/CardName";
import PointsSheet from "../game/Points";
import { BOOSTERS, changePlan, everyBooster } from "../game/planDocument";
import { say, t } from "../locales";
import { Button, Checkbox, Disclosure, Form, Segmented, Sheet } from "../ui";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";

const GOALS: PlanDocument["goal"][] = ["all", "any", "most-new", "complete"];

export function Options({ plan }: { plan: PlanSettings }) {
  const { settings, progress, held } = plan;
  const { goal, budget, unlocked, scope = WHOLE_COLLECTION } = settings;
  const [editing, edit] = useState<"budget" | "scope">();
  const [open] = useState(
    !plan.asked.wishes.cards.length && !plan.asked.wishes.decks.length && !budget && goal !== "complete",
  );
  const left = progress.result?.points_left ?? budget?.points ?? 0;
  const summary = [
    t("goal-kind", { kind: goal }),
    goal === "complete" && scope.rares_only && t("goal-rares-only"),
    budget && t("goal-points-left", { points: left }),
    t("goal-boosters", { count: (goal === "complete" && scope.boosters?.length) || unlocked.length }),
  ];
  const choose = (kind: PlanDocument["goal"]) =>
    changePlan({ goal: kind, held }, say("action-plan-goal", { kind }));
  const close = () => edit(undefined);
  return (
    <Disclosure open={open} summary={summary.filter(Boolean).join(" · ")}>
      <Segmented
        label={t("goal")}
        value={goal}
        options={GOALS.map((kind) => [kind, t("goal-kind", { kind })] as const)}
        onChange={choose}
      />
      {goal === "complete" && (
        <Button icon="cards" onClick={() => edit("scope")}>
          {t("goal-scope")}
        </Button>
      )}
      <Button icon="edit" onClick={() => edit("budget")}>
        {budget
          ? t(budget.lasting ? "goal-points-left" : "goal-points-left-today", { points: left })
          : t("goal-count-points")}
      </Button>
      <Button icon="lock" href={BOOSTERS}>
        {t("goal-boosters-and-prices")}
      </Button>
      {editing === "budget" && <PointsSheet left={left} onClose={close} />}
      {editing === "scope" && <Scope plan={plan} onClose={close} />}
    </Disclosure>
  );
}

function Scope({ plan, onClose }: { plan: PlanSettings; onClose: () => void }) {
  const [scope, setScope] = useState<NonNullable<PlanDocument["scope"]>>(
    plan.settings.scope ?? WHOLE_COLLECTION,
  );
  const { boosters } = scope;
  const save = async () => {
    await changePlan({ scope }, say("action-plan-scope"));
    onClose();
  };
  const tick = (booster: number, on: boolean) =>
    setScope({
      ...scope,
      boosters: everyBooster().filter((b) => (b === booster ? on : boosters?.includes(b))),
    });
  return (
    <Sheet title={t("goal-scope-title")} onClose={onClose}>
      <div class={css.longForm}>
        <Form onSave={save} problem={boosters?.length === 0 && t("plan-boosters-needed")}>
          <Checkbox value={scope.rares_only} onChange={(rares_only) => setScope({ ...scope, rares_only })}>
            {t("goal-scope-rares")}
          </Checkbox>
          <Checkbox value={!boosters} onChange={(all) => setScope({ ...scope, boosters: all ? null : [] })}>
            {t("goal-scope-every")}
          </Checkbox>
          {boosters && (
            <div>
              {everyBooster().map((booster) => (
                <Checkbox
                  key={booster}
                  value={boosters.includes(booster)}
                  onChange={(on) => tick(booster, on)}
                >
                  {boosterName(booster)}
                </Checkbox>
              ))}
            </div>
          )}
        </Form>
      </div>
    </Sheet>
  );
}
