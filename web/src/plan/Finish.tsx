// "Finish my collection": what is missing, and about what it will cost.
import { useState } from "preact/hooks";
import type { Estimate, FinishView } from "../engine/messages";
import { boosterName, CardName } from "../game/CardName";
import { NO_PACKS_BEFORE, sayNewSave } from "../game/NewSave";
import { Button, counted, Disclosure, figure, Notice, Panel } from "../ui";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";
import { Trades } from "./Trades";
import { Ways } from "./Ways";

export function Finish({ finish, plan }: { finish: FinishView; plan: PlanSettings }) {
  const { missing, unmarked, locked, spares, estimate, blind } = finish;
  const count = missing.reduce((sum, [, positions]) => sum + positions.length, 0);
  const collecting = plan.settings.goal === "complete";
  const left = plan.settings.budget?.lasting ? plan.progress.result?.points_left : null;
  return (
    <>
      {unmarked > 0 && (
        <Notice
          tone="warn"
          title={`${counted(unmarked, "card")} not marked.`}
          actions={
            <>
              <Button href="#/cards">Mark my cards</Button>
              <Button onClick={sayNewSave}>{NO_PACKS_BEFORE}</Button>
            </>
          }
        >
          Packseer does not know whether you own them, so the plan may buy some that you already have.
        </Notice>
      )}
      {estimate.packs > 0 && (
        <Panel
          title={`${unmarked ? "Up to " : ""}${counted(collecting ? count : count + spares, "card")} to go`}
        >
          <table class={`${css.estimate} figures`}>
            <caption class="small muted">
              An estimate of all that is left{collecting && spares > 0 && `, with ${spares} spare for trades`}
            </caption>
            <thead>
              <tr>
                <td />
                <th scope="col">Packs</th>
                <th scope="col">Points</th>
                <th scope="col">Days</th>
              </tr>
            </thead>
            <tbody>
              <Way name="With Packseer" figures={estimate} />
              <Way name="Without it" figures={blind} />
            </tbody>
          </table>
          {finish.trades && (
            <p class="small muted">These days are for the shop alone. The trades are below.</p>
          )}
          <Ways ways={finish.ways} settings={plan.settings} />
          {left != null && left < estimate.points && (
            <p class="small">Your {figure(left)} points will probably run out before the end.</p>
          )}
          {count > 0 && (
            <Disclosure summary="What is missing">
              {missing.map(([booster, positions]) => (
                <Missing key={booster} booster={booster} positions={positions} />
              ))}
            </Disclosure>
          )}
        </Panel>
      )}
      {locked > 0 && <Notice>Left out: {counted(locked, "card")} from boosters that are not on sale.</Notice>}
      {finish.trades && <Trades plan={plan} />}
    </>
  );
}

function Way({ name, figures: { packs, points, days } }: { name: string; figures: Estimate }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{figure(packs)}</td>
      <td>{figure(points)}</td>
      <td>{days}</td>
    </tr>
  );
}

/** The names are drawn only when asked for: there can be a thousand. */
function Missing({ booster, positions }: { booster: number; positions: readonly number[] }) {
  const [open, setOpen] = useState(false);
  return (
    <div class={css.missing}>
      <Button kind="quiet" pressed={open} onClick={() => setOpen(!open)}>
        <span class="grow">{boosterName(booster)}</span> {positions.length}
      </Button>
      {open && (
        <ul class="bare">
          {positions.map((position) => (
            <li key={position}>
              <CardName card={[booster, position]} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
