// "Finish my collection": what is missing, about what it will cost, and the trades that remain.
import { useState } from "preact/hooks";
import { type Estimate, type FinishView, WHOLE_COLLECTION } from "../engine/messages";
import { boosterName, CardName } from "../game/CardName";
import { duelistAddress } from "../game/duelists/cartridge";
import { cardNamed } from "../game/facts";
import { NO_PACKS_BEFORE, sayNewSave } from "../game/NewSave";
import { changePlan } from "../game/planDocument";
import { word } from "../locales/word";
import { Button, Checkbox, counted, Disclosure, figure, Notice, Panel, Tag } from "../ui";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";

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
      {finish.errands.length + finish.out_of_reach.length > 0 && <Trades finish={finish} plan={plan} />}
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

function Trades({ finish: { errands, out_of_reach }, plan }: { finish: FinishView; plan: PlanSettings }) {
  const { scope = WHOLE_COLLECTION } = plan.settings;
  const buySpares = (trades: boolean) =>
    changePlan({ scope: { ...scope, trades } }, "the change to spare copies");
  return (
    <Panel title="Trades that remain">
      <p class="small muted">
        These cards are in no booster. After a trade, go to the Cards tab: add the card that you got, and take
        away the card that you gave.
      </p>
      <Checkbox value={scope.trades} onChange={buySpares}>
        Buy the spare copies that they need
      </Checkbox>
      <Disclosure summary={counted(errands.length + out_of_reach.length, "card")}>
        <ul class={`bare ${css.trades}`}>
          {errands.map(({ card, duelists, price, spare, ready }) => (
            <li key={card}>
              <CardName card={cardNamed(card)} /> {ready && <Tag tone="good">Ready</Tag>}
              <small>
                From{" "}
                {duelists.map((name, n) => (
                  <>
                    {n > 0 && ", then "}
                    <a href={duelistAddress(name)}>{name}</a>
                  </>
                ))}
                , for <CardName card={spare ?? cardNamed(price)} />
                {!spare && " (a swap: you give it up)"}
              </small>
            </li>
          ))}
          {out_of_reach.map(({ card, reason }) => (
            <li key={card}>
              <CardName card={cardNamed(card)} />
              <small class="muted">{word(reason)}</small>
            </li>
          ))}
        </ul>
      </Disclosure>
    </Panel>
  );
}
