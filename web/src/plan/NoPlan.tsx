// What the tab shows when there is no pack to buy.

import type { AdviceView, DayView } from "../engine/messages";
import { HOME, TODAY } from "../game/addresses";
import { boosterName } from "../game/CardName";
import { goingUp, newDay } from "../game/goingUp";
import { BOOSTERS, changePlan } from "../game/planDocument";
import { word } from "../locales";
import { day, record } from "../session";
import { Button, Empty, Menu, MenuItem, Notice } from "../ui";
import { go } from "../ui/router";
import css from "./plan.module.css";
import { FRAMES, type PlanSettings } from "./settings";

export function NoPlan({ advice, view, plan }: { advice: AdviceView; view: DayView; plan: PlanSettings }) {
  if (advice.status === null) {
    const mismatch = view.status === "mismatch";
    return (
      <Empty icon="shop" title={mismatch ? "A pack does not fit" : "Open one pack first"}>
        <p>
          {mismatch
            ? "Fix it in the Shop, and the plan goes on from there."
            : `Its cards show what comes next. ${plan.collecting ? "" : "Take it from a booster that has no card you want."}`}
        </p>
        <Button kind="primary" href={HOME}>
          Go to the Shop
        </Button>
      </Empty>
    );
  }
  if (!advice.instead?.length) {
    return (
      <Notice title="Nothing to buy.">No new card is within reach of the points that you have left.</Notice>
    );
  }
  const comeBack = async () => {
    await record(goingUp(view));
    go(HOME);
  };
  const actions = {
    return: { title: "I came back", icon: "door", onClick: comeBack },
    timer: { title: "Use the timer", icon: "timer", href: FRAMES },
    wait: { title: "Wait a day", icon: "sun", href: TODAY },
    budget: { title: "Stop counting points", icon: "plus", onClick: dropBudget },
    unlock: { title: "Boosters on sale", icon: "lock", href: BOOSTERS },
  } as const;
  return (
    <>
      <Notice
        tone="warn"
        title={advice.status === "impossible" ? "Not on this visit." : "Nothing found for this visit."}
      >
        {word(advice.reason) || "There may be a way, but the search did not find one."}
      </Notice>
      <Menu>
        {advice.instead.map(({ remedy, text }) => (
          <MenuItem key={remedy} note={word(text)} {...actions[remedy]} />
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
      <Notice tone="good" title="You have every card that this goal can buy.">
        {word(advice.caveat)}
      </Notice>
    );
  }
  const spent = remedy === "budget" && plan.settings.budget?.lasting;
  return (
    <section class={`panel stack ${css.stepNext}`} aria-label="Next step">
      <h2>{spent ? "Stop here" : "Stop for today"}</h2>
      <p>
        {word(advice.reason)} {word(advice.caveat)}
      </p>
      {!spent && tomorrow && (
        <p class="muted">
          Save, and let a day pass in the game. Then open a pack of {boosterName(tomorrow.booster)} first.
        </p>
      )}
      {!spent && (
        <Button
          kind="primary"
          icon="sun"
          onClick={() => record({ kind: "save" }, ...newDay(day.peek().view))}
        >
          I saved, and it is a new day
        </Button>
      )}
      {remedy === "budget" && <Button onClick={dropBudget}>Stop counting points</Button>}
    </section>
  );
}

function dropBudget() {
  return changePlan({ budget: null }, "no longer counting your points");
}
