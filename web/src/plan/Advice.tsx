import { useRef } from "preact/hooks";
import { go } from "../app/router";
import { useCall, useSearch } from "../engine/hooks";
import type { AdviceView, DayView, PlanStepView } from "../engine/messages";
import { Ask } from "../game/Ask";
import { HOME, TODAY } from "../game/addresses";
import { boosterName } from "../game/CardName";
import { day, journal, record } from "../session";
import type { Rarity } from "../session/types";
import {
  Button,
  counted,
  Disclosure,
  Empty,
  figure,
  Menu,
  MenuItem,
  Notice,
  SearchProgress,
  Tag,
  toast,
} from "../ui";
import { ProbeStep, Steps } from "./Steps";
import { BOOSTERS, FRAMES, type PlanSettings, useRestart } from "./settings";

const LONGER_EFFORT = 10;

/** The plan from the open visit. Any change to the journal or the goal plans again. */
export function Advice({ plan, view }: { plan: PlanSettings; view: DayView }) {
  const { settings, change } = plan;
  const search = useSearch("plan.advice");
  const shown = useRef<AdviceView | undefined>(undefined);
  const effort = useRef(1);
  // The last plan stays in place, and cannot be recorded, until the new search has something to show.
  const stale = search.running && !search.best?.steps.length;
  if (!stale) shown.current = search.best;
  const advice = shown.current;
  const start = (harder: number) => {
    effort.current = harder;
    const route = (advice?.steps ?? []).map(({ booster, rarity }): [number, Rarity] => [booster, rarity]);
    search.start({ journal: journal(), settings, route, effort: harder });
  };
  useRestart([journal(), settings], () => start(1), search.reset);

  const lock = (booster: number) => {
    toast(`${boosterName(booster)} is now locked.`);
    return change({ unlocked: settings.unlocked.filter((b) => b !== booster) });
  };
  const collecting = settings.goal === "most-new";
  const unproved =
    advice?.status === "not-found" ? !advice.reason : advice?.status === "best-found" && advice.exact;
  const [next] = advice?.steps ?? [];
  // Any other pack answers the question by itself, and risks nothing.
  const prizeAtStake = next && next.chance < 1 && next.wanted.includes(true);
  const cancelled = !search.running && !search.finished && !search.error;
  return (
    <div class="stack" aria-busy={search.running}>
      {!!advice?.steps.length && (
        <>
          <Claim advice={advice} view={view} collecting={collecting} />
          {view.question && prizeAtStake && (
            <Ask
              question={view.question}
              why="One answer may make the next step certain."
              disabled={day.value.pending}
            />
          )}
          <Steps steps={advice.steps} view={view} stale={stale} onLocked={lock} />
          <MakeSure step={next} sure={advice.sure} />
        </>
      )}
      {advice?.probe && <ProbeStep probe={advice.probe} view={view} collecting={collecting} />}
      {search.finished && advice && !advice.steps.length && !advice.probe && (
        <NoPlan advice={advice} view={view} plan={plan} />
      )}
      <SearchProgress
        search={search}
        label={advice?.steps.length ? "Looking for a better plan…" : "Planning…"}
      />
      {cancelled && <Button onClick={() => start(1)}>Go on planning</Button>}
      {search.finished && unproved && effort.current < LONGER_EFFORT && (
        <Button onClick={() => start(LONGER_EFFORT)}>Search longer</Button>
      )}
    </div>
  );
}

function Claim({ advice, view, collecting }: { advice: AdviceView; view: DayView; collecting: boolean }) {
  const { status, steps, sure, new_cards, lower_bound, most_new_bound } = advice;
  let why = "An unknown guarantee could change it.";
  if (status === "optimal") why = collecting ? "No plan gives more." : "No plan is cheaper.";
  else if (lower_bound !== null) why = `No plan costs less than ${figure(lower_bound)}.`;
  else if (most_new_bound !== null) why = `No plan gives more than ${most_new_bound}.`;
  else if (sure) why = collecting ? "Cards you have not marked count as new." : "It works whatever you own.";
  return (
    <div role="status">
      <h2>
        {counted(steps.length, "pack")}, {figure(steps.at(-1)?.cost ?? 0)} KC Points
        {collecting && `, ${advice.exact ? "" : "up to "}${counted(new_cards, "new card")}`}
      </h2>
      <p class="small">
        {status === "optimal" ? <Tag tone="good">Optimal</Tag> : <Tag tone="warn">Best found</Tag>} {why}{" "}
        {view.status === "likely" && "Check the next pack's cards: they confirm the visit."}
      </p>
    </div>
  );
}

/** The Shop's own question about the next pack, where its answer would remove the doubt. */
function MakeSure({ step, sure }: { step: PlanStepView | undefined; sure: boolean }) {
  const unsure = step && !sure && step.chance < 1;
  const next = useCall("shop.next_pack", unsure ? { journal: journal(), booster: step.booster } : null);
  const question = next.result?.questions.find(({ rarity }) => rarity === step?.rarity);
  if (!question) return null;
  return (
    <Disclosure summary="Make the next pack certain">
      <Ask key={question.text} question={question} disabled={next.pending || day.value.pending} />
    </Disclosure>
  );
}

function NoPlan({ advice, view, plan }: { advice: AdviceView; view: DayView; plan: PlanSettings }) {
  if (advice.status === null) {
    const mismatch = view.status === "mismatch";
    return (
      <Empty icon="shop" title={mismatch ? "A pack does not fit" : "Open one pack first"}>
        <p>
          {mismatch
            ? "Mend it in the Shop, and the plan goes on from there."
            : "Its cards show what comes next. Take it from a booster that has no card you want."}
        </p>
        <Button kind="primary" href={HOME}>
          Go to the Shop
        </Button>
      </Empty>
    );
  }
  if (!advice.instead.length) {
    return (
      <Notice title="Nothing to buy.">No new card is within reach of what is left of your budget.</Notice>
    );
  }
  const comeBack = async () => {
    await record({ kind: "visit", visit: "later" });
    go(HOME);
  };
  const actions = {
    return: { title: "I left and came back", icon: "door", onClick: comeBack },
    timer: { title: "Use the timer", icon: "timer", href: FRAMES },
    wait: { title: "Wait a day", icon: "sun", href: TODAY },
    budget: { title: "Drop the budget", icon: "plus", onClick: () => plan.setBudget(null) },
    unlock: { title: "Unlocked boosters", icon: "lock", href: BOOSTERS },
  } as const;
  return (
    <>
      <Notice tone="warn" title={advice.status === "impossible" ? "Impossible." : "No plan found."}>
        {advice.reason || "The search ended with neither a plan nor a proof that there is none."}
      </Notice>
      <Menu>
        {advice.instead.map(([remedy, note]) => (
          <MenuItem key={remedy} note={note} {...actions[remedy]} />
        ))}
      </Menu>
    </>
  );
}
