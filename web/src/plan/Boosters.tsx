import { table } from "../session";
import { Button, Checkbox, NumberField, Page } from "../ui";
import { PLAN, USUAL_PRICE, usePlanSettings } from "./settings";

const HIGHEST_PRICE = 99_999;

export function Boosters() {
  const { settings, change } = usePlanSettings();
  const { boosters } = table();
  const every = boosters.map((_, index) => index);
  const unlock = (booster: number, on: boolean) =>
    change({ unlocked: every.filter((b) => (b === booster ? on : settings.unlocked.includes(b))) });
  const priceOf = (booster: number) => settings.prices[booster] ?? USUAL_PRICE;
  return (
    <Page title="Boosters and prices" back={PLAN}>
      <p class="muted">Tick the boosters that your shop sells. Prices are in KC Points a pack.</p>
      <div class="fields">
        <Button onClick={() => change({ unlocked: every })}>Tick all</Button>
        <Button onClick={() => change({ unlocked: [] })}>Tick none</Button>
      </div>
      <ul class="panel bare prices">
        {boosters.map(({ name }, booster) => (
          <li key={booster}>
            <Checkbox value={settings.unlocked.includes(booster)} onChange={(on) => unlock(booster, on)}>
              {name}
            </Checkbox>
            <NumberField
              label={`Price of ${name}`}
              hideLabel
              value={priceOf(booster)}
              min={1}
              max={HIGHEST_PRICE}
              onChange={(price) => change({ prices: every.map((b) => (b === booster ? price : priceOf(b))) })}
            />
          </li>
        ))}
      </ul>
    </Page>
  );
}
