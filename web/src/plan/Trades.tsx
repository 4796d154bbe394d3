// The trades that finish a collection, as one checklist.
import { type Stop, type Task, WHOLE_COLLECTION } from "../engine/messages";
import { CardName } from "../game/CardName";
import { DUELISTS, duelistAddress, useCartridge } from "../game/duelists/cartridge";
import { chanceWords, timeWords } from "../game/duelists/DayChart";
import { cardName, cardNamed } from "../game/facts";
import { changePlan } from "../game/planDocument";
import { word } from "../locales";
import { recordAs, useJournalCall } from "../session";
import { Button, Checkbox, counted, Disclosure, ErrorNotice, Panel, Tag } from "../ui";
import { holdSpot } from "../ui/taps";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";

export function Trades({ plan }: { plan: PlanSettings }) {
  const { scope = WHOLE_COLLECTION } = plan.settings;
  const { settings, change } = useCartridge();
  const { result, error, pending } = useJournalCall("duelists.checklist", { settings });
  if (!result?.stops.length && !result?.out_of_reach.length) return <ErrorNotice error={error} />;
  const { stops, duels, out_of_reach } = result;
  const cards = stops.reduce((sum, { tasks }) => sum + tasks.length, 0);
  const got = ({ card, price, swap, entry }: Task) => {
    const label = `the trade for ${cardName(cardNamed(card))}`;
    holdSpot();
    return Promise.all([
      recordAs(label, entry),
      swap && change({ given_up: [...new Set(settings.given_up).add(price)] }, label),
    ]);
  };
  return (
    <Panel title="Trades that remain">
      {cards > 0 && (
        <>
          <p>
            {counted(cards, "trade")}, in about <b>{counted(duels, "duel")}</b>.
          </p>
          <Checkbox
            value={scope.trades}
            onChange={(trades) => changePlan({ scope: { ...scope, trades } }, "the change to spare copies")}
          >
            Buy the spare copies that they need
          </Checkbox>
          <Disclosure summary="The checklist">
            <p class="small muted">
              These are averages, from a first meeting at <a href={DUELISTS}>level {settings.level}</a>, with
              one duel a day against each. Accept when they offer to register.
            </p>
            <ol class={`bare ${css.trades}`} aria-label="Duelists to trade with">
              {stops.map((stop) => (
                <Visit
                  key={`${stop.duelist} ${stop.tasks[0]?.card}`}
                  stop={stop}
                  onGot={pending ? undefined : got}
                />
              ))}
            </ol>
          </Disclosure>
        </>
      )}
      {out_of_reach.map((reason) => (
        <p key={word(reason)} class="small muted">
          {word(reason)}
        </p>
      ))}
    </Panel>
  );
}

function Visit({ stop, onGot }: { stop: Stop; onGot?: (task: Task) => unknown }) {
  const { duelist, meeting, tasks, avoid, after_last_boss, befriend, duels } = stop;
  return (
    <li class="stack">
      <h3 class="row">
        <a class="grow" href={duelistAddress(duelist)}>
          {duelist}
        </a>
        <span class="small muted figures">about {counted(duels, "duel")}</span>
      </h3>
      <p class="small">
        {befriend > 0 && `The first ${befriend} make a friend. `}
        {!after_last_boss && "This trade can come at any point of the story. "}
        {meeting &&
          `After the last boss, look in city ${meeting.city}, ${timeWords(meeting.time)} (${chanceWords(meeting.chance)}).`}
      </p>
      {tasks.map((task) => (
        <div key={task.card} class="row">
          <span class="grow">
            <CardName card={cardNamed(task.card)} /> {task.ready && <Tag tone="good">Ready</Tag>}
            <small>
              {task.swap ? "Give up" : "Hold a spare"} <CardName card={task.spare ?? cardNamed(task.price)} />
            </small>
          </span>
          <Button
            label={`Got it: ${cardName(cardNamed(task.card))}`}
            disabled={!onGot || (task.swap && !task.ready)}
            onClick={() => onGot?.(task)}
          >
            Got it
          </Button>
        </div>
      ))}
      {avoid.length > 0 && (
        <p class="small muted">
          Hold no spare {avoid.map((name) => cardName(cardNamed(name))).join(" or ")}. A copy in a deck is not
          spare.
        </p>
      )}
    </li>
  );
}
