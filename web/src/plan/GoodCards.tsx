import { useSearch } from "../engine/hooks";
import { CardName, cardName } from "../game/CardName";
import { DECKS } from "../game/decks";
import { pausedDay } from "../game/Events";
import { mustAskOnSale, OnSale } from "../game/OnSale";
import { word } from "../locales";
import { journal, table, useWishes } from "../session";
import { Button, ErrorNotice, figure, Panel } from "../ui";
import css from "./plan.module.css";
import { type PlanSettings, useRestart } from "./settings";

/** For a player who does not know what to want. */
export function GoodCards({ plan: { settings } }: { plan: PlanSettings }) {
  const wishes = useWishes();
  const search = useSearch("plan.good_cards");
  const args = table().practice || mustAskOnSale() ? null : { journal: journal(), settings };
  useRestart(args, search.start, search.reset);
  if (table().practice) return null;
  // After a pause the visit may be over, and its prices with it.
  const priced = search.finished && !pausedDay();
  return (
    <Panel title="Good cards you can get now">
      {mustAskOnSale() && <OnSale />}
      <ErrorNotice error={search.error} />
      <ul class={`bare stack ${css.wants}`} aria-busy={search.running}>
        {search.best?.map(({ card, reason, price, sure }) => (
          <li key={String(card)}>
            <span class="grow">
              <CardName card={card} />
              <small class="muted">
                {priced && price !== null && (
                  <b>
                    {sure ? "" : "Probably "}
                    {figure(price)} points.{" "}
                  </b>
                )}
                {word(reason)}
              </small>
            </span>
            <Button label={`Plan for ${cardName(card)}`} onClick={() => wishes.set(card, true)}>
              Plan
            </Button>
          </li>
        ))}
      </ul>
      {search.finished && !search.best?.length && <p>None is within reach on this visit.</p>}
      <p class="small muted">
        This advice is opinion, by a rule that a language model wrote, and is untried in the game. Or{" "}
        <a href={DECKS}>build a whole deck</a>.
      </p>
    </Panel>
  );
}
