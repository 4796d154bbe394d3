import { useState } from "preact/hooks";
import type { Choice, NextPackView, Opening, SlotView } from "../engine/messages";
import { Ask } from "../game/Ask";
import { CardName, RarityMark } from "../game/CardName";
import { useDetails } from "../game/details";
import { recordPacks } from "../game/planDocument";
import { identity, t } from "../locales";
import { day } from "../session";
import { Button, Sheet, Tag } from "../ui";
import css from "./shop.module.css";

interface OutcomeProps {
  next: NextPackView;
  opening: Opening;
  slots: SlotView[] | undefined;
  /** The forecast is being brought up to date, so it must not be recorded. */
  stale: boolean;
  unsure: boolean;
}

/** One way for the next pack to start, and how each kind of slot ends it. */
export function Outcome(props: OutcomeProps) {
  const { next, opening, unsure } = props;
  const [details] = useDetails();
  return (
    <div class={css.outcome}>
      <h3>
        {unsure ? t("shop-may-start") : t("shop-starts")}{" "}
        {unsure && details && <Tag tone="warn">{t("shop-about-chance", { chance: opening.chance })}</Tag>}
      </h3>
      {opening.supposed && <p class="small muted">{t("shop-if-guarantee-acted")}</p>}
      <ol class={`${css.commons} bare`}>
        {opening.commons.map((position, place) => (
          <li key={position}>
            <b>{place + 1}</b>{" "}
            <CardName card={[next.booster, position]} ownership={next.ownership[position]} />
          </li>
        ))}
      </ol>
      <h3 class="row">
        <span class="grow">{t("shop-ends")}</span>
        {opening.choices.some((choice) => choice.slots.length) && (
          <span class="small muted">{t("shop-tap-bought")}</span>
        )}
      </h3>
      <ul class="bare">
        {opening.choices.map((choice) => (
          <Ending key={choice.rarity} {...props} choice={choice} />
        ))}
      </ul>
    </div>
  );
}

function Ending({ next, opening, slots, choice, stale }: OutcomeProps & { choice: Choice }) {
  const [asking, setAsking] = useState(false);
  const { booster, ownership } = next;
  const [likeliest, ...others] = choice.endings;
  if (!likeliest) return null;
  const question = next.questions.find(({ rarity }) => rarity === choice.rarity);
  const bought = async (card: number, slot: number | null) => {
    if (stale || day.peek().pending) return;
    setAsking(false);
    await recordPacks({ kind: "pack", booster, slot, cards: [...opening.commons, card] });
  };
  const slotButtons = (card: number) => (
    <span class={css.slotButtons}>
      {choice.slots.map((slot) => (
        <Button key={slot} label={t("shop-bought-slot", { slot })} onClick={() => bought(card, slot)}>
          {slot}
          {slots?.[slot - 1]?.maybe_sold && "?"}
        </Button>
      ))}
    </span>
  );
  return (
    <li class={`${css.ending} is-${choice.rarity}`} data-rarity={choice.rarity}>
      <RarityMark rarity={choice.rarity} />
      <span class={css.endingCard}>
        <CardName plain card={[booster, likeliest.card]} ownership={ownership[likeliest.card]} />
      </span>
      {others.length > 0 && (
        <button type="button" class={css.unsure} onClick={() => setAsking(true)}>
          {t("shop-or-more", { count: others.length })}
        </button>
      )}
      {choice.slots.length ? slotButtons(likeliest.card) : <BestSlot slots={slots} choice={choice} />}
      {asking && (
        <Sheet title={t("shop-next-of-rarity", { rarity: choice.rarity })} onClose={() => setAsking(false)}>
          <p class="small muted">{t("shop-depends")}</p>
          <ul class="bare">
            {choice.endings.map(({ card, supposed }) => (
              <li key={card} class={`${css.ending} is-${choice.rarity}`}>
                <span class={css.endingCard}>
                  <CardName plain card={[booster, card]} ownership={ownership[card]} />
                  {supposed && <small>{t("shop-if-guarantee-acts")}</small>}
                </span>
                {slotButtons(card)}
              </li>
            ))}
          </ul>
          {question && (
            <Ask
              key={identity(question.text)}
              question={question}
              disabled={stale}
              onUnknown={() => setAsking(false)}
            />
          )}
          {!others.length && <p role="status">{t("shop-settled")}</p>}
        </Sheet>
      )}
    </li>
  );
}

/** No slot is sure to hold this kind of pack: the one with the best odds. */
function BestSlot({ slots, choice }: { slots: SlotView[] | undefined; choice: Choice }) {
  const [details] = useDetails();
  const odds = (slots ?? []).map(({ sold, odds }) =>
    sold ? 0 : (Object.fromEntries(odds)[choice.rarity] ?? 0),
  );
  const best = Math.max(0, ...odds);
  if (!best) return null;
  const slot = slots?.every(({ sold }, n) => sold || odds[n] === best) ? 0 : odds.indexOf(best) + 1;
  return (
    <span class="small muted">
      {details ? t("shop-chance-in", { chance: best, slot }) : t("shop-maybe-in", { slot })}
    </span>
  );
}
