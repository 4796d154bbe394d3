// The trades that finish a collection, as one checklist.

import { type Stop, type Task, WHOLE_COLLECTION } from "../engine/messages";
import { CardName } from "../game/CardName";
import { DUELISTS, duelistAddress, useCartridge } from "../game/duelists/cartridge";
import { chanceWords } from "../game/duelists/DayChart";
import { cardName, cardNamed } from "../game/facts";
import { changePlan } from "../game/planDocument";
import { rich, say, t, word } from "../locales";
import { recordAs, useJournalCall } from "../session";
import { Button, Checkbox, Disclosure, ErrorNotice, Panel, Tag } from "../ui";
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
    const label = say("action-plan-trade", { card });
    holdSpot();
    return Promise.all([
      recordAs(label, entry),
      swap && change({ given_up: [...new Set(settings.given_up).add(price)] }, label),
    ]);
  };
  return (
    <Panel title={t("plan-trades")}>
      {cards > 0 && (
        <>
          <p>{t("plan-trades-size", { count: cards, duels })}</p>
          <Checkbox
            value={scope.trades}
            onChange={(trades) => changePlan({ scope: { ...scope, trades } }, say("action-plan-spares"))}
          >
            {t("plan-trades-spares")}
          </Checkbox>
          <Disclosure summary={t("plan-trades-checklist")}>
            <p class="small muted">
              {rich("plan-trades-averages", {
                link: <a href={DUELISTS}>{t("plan-trades-level", { level: settings.level })}</a>,
              })}
            </p>
            <ol class={`bare ${css.trades}`} aria-label={t("plan-trades-duelists")}>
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
        <span class="small muted figures">{t("plan-trades-duels", { count: duels })}</span>
      </h3>
      <p class="small">
        {befriend > 0 && t("plan-trades-befriend", { count: befriend })}{" "}
        {!after_last_boss && t("plan-trades-any-time")}{" "}
        {meeting &&
          t("plan-trades-where", {
            city: meeting.city,
            time: meeting.time,
            text: chanceWords(meeting.chance),
          })}
      </p>
      {tasks.map((task) => (
        <div key={task.card} class="row">
          <span class="grow">
            <CardName card={cardNamed(task.card)} />{" "}
            {task.ready && <Tag tone="good">{t("plan-trades-ready")}</Tag>}
            <small>
              {rich(task.swap ? "plan-trades-give" : "plan-trades-hold", {
                card: <CardName card={task.spare ?? cardNamed(task.price)} />,
              })}
            </small>
          </span>
          <Button
            label={t("plan-trades-got-card", { card: task.card })}
            disabled={!onGot || (task.swap && !task.ready)}
            onClick={() => onGot?.(task)}
          >
            {t("plan-trades-got")}
          </Button>
        </div>
      ))}
      {avoid.length > 0 && (
        <p class="small muted">
          {t("plan-trades-avoid", { any_of: avoid.map((name) => cardName(cardNamed(name))) })}
        </p>
      )}
    </li>
  );
}
