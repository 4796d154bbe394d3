// The kind of goal, what it covers, and the budget.
import { useState } from "preact/hooks";
import { HIGHEST_BUDGET, type PlanDocument, WHOLE_COLLECTION } from "../engine/messages";
import { boosterName } from "../game/CardName";
import { Button, Checkbox, counted, Disclosure, Form, figure, NumberField, Segmented, Sheet } from "../ui";
import { everyBooster } from "./Boosters";
import { BOOSTERS, budgetFromNow, type PlanSettings } from "./settings";

const USUAL_BUDGET = 3000;
const GOALS: Record<PlanDocument["goal"], string> = {
  all: "All of these",
  any: "Any one",
  "most-new": "Most new cards",
  complete: "Finish my collection",
};

export function Options({ plan }: { plan: PlanSettings }) {
  const { settings, change, progress, held } = plan;
  const { goal, budget, unlocked, scope = WHOLE_COLLECTION } = settings;
  const [editing, edit] = useState<"budget" | "scope">();
  const [open] = useState(
    !plan.asked.settings.wants?.length && !plan.starred.length && !budget && goal !== "complete",
  );
  const left = progress.result?.points_left ?? budget?.points ?? 0;
  const summary = [
    GOALS[goal],
    goal === "complete" && scope.rares_only && "rares only",
    budget && `${figure(left)} points left`,
    counted((goal === "complete" && scope.boosters?.length) || unlocked.length, "booster"),
  ];
  const choose = (kind: PlanDocument["goal"]) => {
    // The budget that "Most new cards" must have would only get in the way of finishing.
    const next = kind === "most-new" ? (budget ?? budgetFromNow(USUAL_BUDGET, false)) : budget;
    const dropped = goal === "most-new" && kind === "complete";
    return change({ goal: kind, held, budget: dropped ? null : next }, `choosing “${GOALS[kind]}”`);
  };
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
        {budget
          ? `Budget: ${figure(budget.points)} ${budget.lasting ? "in all" : "a day"}`
          : "Keep to a budget"}
      </Button>
      <Button icon="lock" href={BOOSTERS}>
        Unlocked boosters and prices
      </Button>
      {editing === "budget" && <Budget plan={plan} left={left} onClose={close} />}
      {editing === "scope" && <Scope plan={plan} onClose={close} />}
    </Disclosure>
  );
}

function Budget({ plan, left, onClose }: { plan: PlanSettings; left: number; onClose: () => void }) {
  const { budget, goal } = plan.settings;
  const [points, setPoints] = useState(budget?.lasting ? left : (budget?.points ?? USUAL_BUDGET));
  const [lasting, setLasting] = useState(budget ? !!budget.lasting : goal === "complete");
  const store = async (next: PlanDocument["budget"], label: string) => {
    await plan.change({ budget: next }, label);
    onClose();
  };
  const drop = budget && goal !== "most-new";
  return (
    <Sheet title="Budget" onClose={onClose}>
      <Form
        onSave={() => store(budgetFromNow(points, lasting), "the new budget")}
        actions={drop && <Button onClick={() => store(null, "dropping the budget")}>No budget</Button>}
      >
        <NumberField
          label="Budget (KC Points)"
          hint="Packs that you buy from now on come out of it."
          value={points}
          min={0}
          max={HIGHEST_BUDGET}
          onChange={setPoints}
        />
        <Segmented
          label="It is for"
          value={lasting ? "all" : "each"}
          options={[
            ["each", "Each day"],
            ["all", "All days together"],
          ]}
          onChange={(span) => setLasting(span === "all")}
        />
      </Form>
    </Sheet>
  );
}

function Scope({ plan, onClose }: { plan: PlanSettings; onClose: () => void }) {
  const [scope, setScope] = useState<NonNullable<PlanDocument["scope"]>>(
    plan.settings.scope ?? WHOLE_COLLECTION,
  );
  const { boosters } = scope;
  const save = async () => {
    await plan.change({ scope }, "the change to what you collect");
    onClose();
  };
  const tick = (booster: number, on: boolean) =>
    setScope({
      ...scope,
      boosters: everyBooster().filter((b) => (b === booster ? on : boosters?.includes(b))),
    });
  return (
    <Sheet title="What to finish" onClose={onClose}>
      <div class="long-form">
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
