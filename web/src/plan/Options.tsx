// The kind of goal, what it covers, and the points to spend.
import { useState } from "preact/hooks";
import { type PlanDocument, WHOLE_COLLECTION } from "../engine/messages";
import { boosterName } from "../game/CardName";
import PointsSheet from "../game/Points";
import { BOOSTERS, changePlan, everyBooster } from "../game/planDocument";
import { Button, Checkbox, counted, Disclosure, Form, figure, Segmented, Sheet } from "../ui";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";

const GOALS: Record<PlanDocument["goal"], string> = {
  all: "All of these",
  any: "Any one",
  "most-new": "Most new cards",
  complete: "Finish my collection",
};

export function Options({ plan }: { plan: PlanSettings }) {
  const { settings, progress, held } = plan;
  const { goal, budget, unlocked, scope = WHOLE_COLLECTION } = settings;
  const [editing, edit] = useState<"budget" | "scope">();
  const [open] = useState(
    !plan.asked.wishes.cards.length && !plan.asked.wishes.decks.length && !budget && goal !== "complete",
  );
  const left = progress.result?.points_left ?? budget?.points ?? 0;
  const summary = [
    GOALS[goal],
    goal === "complete" && scope.rares_only && "rares only",
    budget && `${figure(left)} points left`,
    counted((goal === "complete" && scope.boosters?.length) || unlocked.length, "booster"),
  ];
  const choose = (kind: PlanDocument["goal"]) =>
    changePlan({ goal: kind, held }, `choosing “${GOALS[kind]}”`);
  const close = () => edit(undefined);
  return (
    <Disclosure open={open} summary={summary.filter(Boolean).join(" · ")}>
      <Segmented
        label="Goal"
        value={goal}
        options={Object.entries(GOALS) as [PlanDocument["goal"], string][]}
        onChange={choose}
      />
      {goal === "complete" && (
        <Button icon="cards" onClick={() => edit("scope")}>
          Only some boosters, or only rares
        </Button>
      )}
      <Button icon="edit" onClick={() => edit("budget")}>
        {budget ? `${figure(left)} points left${budget.lasting ? "" : " today"}` : "Count my points"}
      </Button>
      <Button icon="lock" href={BOOSTERS}>
        Boosters on sale, and prices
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
    await changePlan({ scope }, "the change to what you collect");
    onClose();
  };
  const tick = (booster: number, on: boolean) =>
    setScope({
      ...scope,
      boosters: everyBooster().filter((b) => (b === booster ? on : boosters?.includes(b))),
    });
  return (
    <Sheet title="What to finish" onClose={onClose}>
      <div class={css.longForm}>
        <Form onSave={save} problem={boosters?.length === 0 && "Tick at least one booster."}>
          <Checkbox value={scope.rares_only} onChange={(rares_only) => setScope({ ...scope, rares_only })}>
            Only the rares, super rares and ultra rares
          </Checkbox>
          <Checkbox value={!boosters} onChange={(all) => setScope({ ...scope, boosters: all ? null : [] })}>
            Every booster on sale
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
