import { useSearch } from "../engine/hooks";
import { CardName } from "../game/CardName";
import { DECKS } from "../game/decks";
import { pausedDay } from "../game/Events";
import { mustAskOnSale, OnSale } from "../game/OnSale";
import { t, word } from "../locales";
import { journal, table, useWishes } from "../session";
import { Button, ErrorNotice, Panel } from "../ui";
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
    <Panel title={t("plan-good")}>
      {mustAskOnSale() && <OnSale />}
      <ErrorNotice error={search.error} />
      <ul class={`bare stack ${css.wants}`} aria-busy={search.running}>
        {search.best?.map(({ card, reason, price, sure }) => (
          <li key={String(card)}>
            <span class="grow">
              <CardName card={card} />
              <small class="muted">
                {priced && price !== null && (
                  <b>{t(sure ? "plan-good-price" : "plan-good-price-unsure", { points: price })} </b>
                )}
                {word(reason)}
              </small>
            </span>
            <Button label={t("plan-good-choose-card", { card })} onClick={() => wishes.set(card, true)}>
              {t("plan-good-choose")}
            </Button>
          </li>
        ))}
      </ul>
      {search.finished && !search.best?.length && <p>{t("plan-good-none")}</p>}
      <p class="small muted">
        {t("plan-good-opinion")} <a href={DECKS}>{t("plan-good-deck")}</a>
      </p>
    </Panel>
  );
}
