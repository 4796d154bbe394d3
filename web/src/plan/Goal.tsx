import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { PlanDocument, PlanWant } from "../engine/messages";
import { boosterName, CardName, cardAt } from "../game/CardName";
import { CardPicker } from "../game/CardPicker";
import { type CardId, journal } from "../session";
import {
  Button,
  Checkbox,
  counted,
  Disclosure,
  ErrorNotice,
  figure,
  NumberField,
  Segmented,
  Sheet,
  Tag,
  useAction,
} from "../ui";
import { BOOSTERS, MOST_WANTS, type PlanSettings } from "./settings";

const USUAL_BUDGET = 3000;
const HIGHEST_BUDGET = 99_999_999;
const GOALS: [PlanDocument["goal"], string][] = [
  ["all", "All of these"],
  ["any", "Any one"],
  ["most-new", "Most new cards"],
];

/** The wanted cards. Picking one asks for one more copy than the collection holds. */
export function Wants({ plan }: { plan: PlanSettings }) {
  const { settings, change, needed, progress } = plan;
  const { wants } = settings;
  const [adding, setAdding] = useState(false);
  const action = useAction();
  const add = async ([booster, position]: CardId) => {
    setAdding(false);
    const same = (want: PlanWant) => want.booster === booster && want.position === position;
    const asked = { ...settings, wants: [{ booster, position, copies: 1 }] };
    const [owned = 0] = (await call("plan.wanted", { journal: journal(), settings: asked })).owned;
    const want = { booster, position, copies: Math.max(owned, wants.find(same)?.copies ?? 0) + 1 };
    await change({ wants: wants.some(same) ? wants.map((w) => (same(w) ? want : w)) : [...wants, want] });
  };
  const fewer = (at: number) =>
    change({
      wants: wants.flatMap((want, n) => {
        if (n !== at) return [want];
        return (needed[n] ?? 0) > 1 ? [{ ...want, copies: want.copies - 1 }] : [];
      }),
    });
  const picker = (
    <CardPicker label="Which card do you want?" onPick={(card) => action.run(() => add(card))} />
  );
  return (
    <>
      <ErrorNotice error={action.error} />
      {wants.length ? (
        <ul class="bare wants" aria-label="Wanted cards">
          {wants.map(({ booster, position }, n) => {
            const card: CardId = [booster, position];
            const { name } = cardAt(card);
            const more = needed[n] ?? 0;
            return (
              <li key={String(card)}>
                <span class="grow">
                  <CardName card={card} /> {more > 1 && <Tag>×{more}</Tag>}
                  {!more && !progress.pending && <Tag tone="good">Got it</Tag>}
                  <small class="muted">{boosterName(booster)}</small>
                </span>
                <Button
                  kind="quiet"
                  icon="plus"
                  label={`One more ${name}`}
                  onClick={() => action.run(() => add(card))}
                />
                <Button
                  kind="quiet"
                  icon={more > 1 ? "minus" : "close"}
                  label={more > 1 ? `One fewer ${name}` : `Remove ${name}`}
                  onClick={() => fewer(n)}
                />
              </li>
            );
          })}
        </ul>
      ) : (
        picker
      )}
      {(wants.length > 0 || plan.wishes > 0) && (
        <div class="row">
          {wants.length > 0 && (
            <Button
              kind="quiet"
              icon="search"
              disabled={wants.length >= MOST_WANTS}
              onClick={() => setAdding(true)}
            >
              Add a card
            </Button>
          )}
          {plan.fromWishes && (
            <span class="small muted">
              {plan.wishes > MOST_WANTS ? `The first ${MOST_WANTS} of` : "From"} your wish list
            </span>
          )}
          {!plan.fromWishes && plan.wishes > 0 && (
            <Button kind="quiet" icon="star" onClick={() => change({ wants: null })}>
              Use my wish list
            </Button>
          )}
        </div>
      )}
      {adding && (
        <Sheet title="Add a card" onClose={() => setAdding(false)}>
          {picker}
        </Sheet>
      )}
    </>
  );
}

export function Options({ plan }: { plan: PlanSettings }) {
  const { settings, change, setBudget, progress } = plan;
  const { goal, budget, unlocked } = settings;
  const left = progress.result?.points_left ?? budget?.points;
  const open = !settings.wants.length && !budget;
  const summary = [
    GOALS.find(([kind]) => kind === goal)?.[1],
    budget && `${figure(left ?? 0)} points left`,
    counted(unlocked.length, "booster"),
  ];
  const choose = async (kind: PlanDocument["goal"]) => {
    if (kind === "most-new" && !budget) await setBudget(USUAL_BUDGET);
    await change({ goal: kind });
  };
  return (
    <Disclosure open={open} summary={summary.filter(Boolean).join(" · ")}>
      <Segmented label="Goal" value={goal} options={GOALS} onChange={choose} />
      {goal !== "most-new" && (
        <Checkbox value={!!budget} onChange={(on) => setBudget(on ? USUAL_BUDGET : null)}>
          Keep to a budget
        </Checkbox>
      )}
      {budget && (
        <NumberField
          label="Budget (KC Points)"
          hint="Packs that you buy today from now on come out of it."
          value={budget.points}
          min={0}
          max={HIGHEST_BUDGET}
          onChange={setBudget}
        />
      )}
      <Button icon="lock" href={BOOSTERS}>
        Unlocked boosters and prices
      </Button>
    </Disclosure>
  );
}
