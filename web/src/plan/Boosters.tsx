// Which boosters the shop sells, and at what price.
import { useState } from "preact/hooks";
import { go } from "../app/router";
import { HIGHEST_PRICE, PACK_PRICE } from "../engine/messages";
import { boosterName } from "../game/CardName";
import { usePlanDocument } from "../game/plan/document";
import { table } from "../session";
import { Button, Checkbox, Form, NumberField, Page } from "../ui";
import { BOOSTERS, PLAN, type PlanSettings } from "./settings";

const LABEL = "the change to the boosters on sale";

export function everyBooster(): number[] {
  return table().boosters.map((_, index) => index);
}

export function Boosters() {
  const [stored, update] = usePlanDocument();
  const every = everyBooster();
  const [unlocked, setUnlocked] = useState([...stored.unlocked]);
  const [prices, setPrices] = useState(every.map((booster) => stored.prices[booster] ?? PACK_PRICE));
  const save = async () => {
    await update((before) => ({ ...before, unlocked, prices, on_sale_known: true }), LABEL);
    go(PLAN);
  };
  return (
    <Page title="Boosters and prices" back={PLAN}>
      <p class="muted">Tick the boosters that your shop sells. Prices are in KC Points a pack.</p>
      <div class="fields">
        <Button onClick={() => setUnlocked(every)}>Tick all</Button>
        <Button onClick={() => setUnlocked([])}>Tick none</Button>
      </div>
      <div class="long-form">
        <Form
          onSave={save}
          problem={!unlocked.length && "Tick at least one booster."}
          actions={<Button href={PLAN}>Cancel</Button>}
        >
          <ul class="panel bare prices">
            {every.map((booster) => (
              <li key={booster}>
                <Checkbox
                  value={unlocked.includes(booster)}
                  onChange={(on) =>
                    setUnlocked(every.filter((b) => (b === booster ? on : unlocked.includes(b))))
                  }
                >
                  {boosterName(booster)}
                </Checkbox>
                <NumberField
                  label={`Price of ${boosterName(booster)}`}
                  hideLabel
                  value={prices[booster] ?? PACK_PRICE}
                  min={1}
                  max={HIGHEST_PRICE}
                  onChange={(price) => setPrices(prices.map((other, b) => (b === booster ? price : other)))}
                />
              </li>
            ))}
          </ul>
        </Form>
      </div>
    </Page>
  );
}

/** Asked once, when a plan first counts on a booster that the player has never bought from. */
export function OnSale({ plan: { change } }: { plan: PlanSettings }) {
  const every = everyBooster();
  const answer = (count: number) => change({ unlocked: every.slice(0, count), on_sale_known: true }, LABEL);
  return (
    <fieldset class="ask">
      <legend>Which boosters are on sale?</legend>
      <Button onClick={() => answer(every.length)}>All {every.length}</Button>
      <p class="small muted">Or only the first few, counting from {boosterName(0)}:</p>
      <div class="counts">
        {every.slice(0, -1).map((last) => (
          <Button
            key={last}
            label={`The first ${last + 1}, up to ${boosterName(last)}`}
            onClick={() => answer(last + 1)}
          >
            {last + 1}
          </Button>
        ))}
      </div>
      <Button kind="quiet" href={BOOSTERS}>
        Choose them by name
      </Button>
    </fieldset>
  );
}
