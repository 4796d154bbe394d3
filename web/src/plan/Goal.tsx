// The wanted cards.

import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { WantView } from "../engine/messages";
import { boosterName, CardName, cardName } from "../game/CardName";
import { CardPicker } from "../game/CardPicker";
import { deckAddress, deckName, useDecks } from "../game/decks";
import { BOOSTERS, changePlan } from "../game/planDocument";
import { say, t } from "../locales";
import { type CardId, settledJournal, useWishes } from "../session";
import { Button, ErrorNotice, Notice, Sheet, Tag, useAction } from "../ui";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";
import type { Advising } from "./useAdvice";

/** Picking a card asks for one more copy than the collection holds. */
export function Wants({ plan, advising }: { plan: PlanSettings; advising?: Advising }) {
  const { settings, wants, collecting } = plan;
  const [adding, setAdding] = useState(false);
  const action = useAction();
  const wishes = useWishes();
  const add = async (card: CardId) => {
    setAdding(false);
    const asked = await call("wants.progress", {
      journal: await settledJournal(),
      settings,
      wishes: { cards: [card] },
    });
    const owned = asked.wants[0]?.owned ?? 0;
    const label = say("action-want", { card });
    const [booster, position] = card;
    // "Any one" waits for a copy beyond those owned now.
    const others = (settings.held ?? []).filter(
      (each) => each.booster !== booster || each.position !== position,
    );
    await Promise.all([
      wishes.want(card, Math.max(owned, wishes.copiesOf(card)) + 1, label),
      changePlan({ held: [...others, { booster, position, copies: owned }] }, label),
    ]);
  };
  const { setBuilding } = useDecks();
  const fewer = ({ card, copies, needed }: WantView) =>
    needed > 1 && copies === wishes.copiesOf(card)
      ? wishes.want(card, copies - 1, say("action-plan-fewer", { card }))
      : wishes.set(card, false);
  const { decks } = plan.asked.wishes;
  const count = wishes.cards.length + wishes.traded.length + decks.length;
  if (collecting) return count ? <LeftOut plan={plan} /> : null;
  const picker = <CardPicker label={t("goal-which-card")} onPick={(card) => action.run(() => add(card))} />;
  if (!count) return picker;
  return (
    <>
      <ErrorNotice error={action.error} />
      <ul class={`bare ${css.wants}`} aria-label={t("goal-wanted")}>
        {decks.map((deck) => (
          <li key={deck.id}>
            <span class="grow">
              <a href={deckAddress(deck)}>{deckName(deck)}</a>
              <small class="muted">{t("goal-whole-deck")}</small>
            </span>
            <Button
              kind="quiet"
              icon="close"
              label={t("goal-stop-building", { name: deckName(deck) })}
              onClick={() => setBuilding(deck, false)}
            />
          </li>
        ))}
        {wants
          .filter(({ card }) => wishes.has(card))
          .map((want) => {
            const { card, needed } = want;
            return (
              <li key={String(card)}>
                <span class="grow">
                  <CardName card={card} /> {needed > 1 && <b>×{needed}</b>}{" "}
                  <When want={want} advising={advising} />
                  <small class="muted">{boosterName(card[0])}</small>
                </span>
                <Button
                  kind="quiet"
                  icon="plus"
                  label={t("goal-one-more", { card })}
                  onClick={() => action.run(() => add(card))}
                />
                <Button
                  kind="quiet"
                  icon={needed > 1 ? "minus" : "close"}
                  label={t(needed > 1 ? "goal-one-fewer" : "goal-remove", { card })}
                  onClick={() => fewer(want)}
                />
              </li>
            );
          })}
        {wishes.traded.map((name) => (
          <li key={name}>
            <span class="grow">
              <CardName card={name} /> <Tag>{t("goal-when", { kind: "trade" })}</Tag>
              <small class="muted">{t("goal-trade-steps")}</small>
            </span>
            <Button
              kind="quiet"
              icon="close"
              label={t("goal-remove", { card: name })}
              onClick={() => wishes.set(name, false)}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button kind="quiet" icon="search" onClick={() => setAdding(true)}>
          {t("goal-add-card")}
        </Button>
      </div>
      {adding && (
        <Sheet title={t("goal-add-card")} onClose={() => setAdding(false)}>
          {picker}
        </Sheet>
      )}
    </>
  );
}

/** The wanted cards that a goal for the collection does not bring. */
function LeftOut({ plan: { settings, wants } }: { plan: PlanSettings }) {
  if (settings.goal !== "complete") {
    return <p class="small muted">{t("goal-ignores-wanted")}</p>;
  }
  const waiting = wants.filter(({ needed, on_sale }) => needed && !on_sale).map(({ card }) => cardName(card));
  if (!waiting.length) return null;
  return <p class="small">{t("goal-waiting", { list: waiting })}</p>;
}

/** When a wanted card comes. Nothing is said until a plan has been worked out. */
function When({ want, advising }: { want: WantView; advising?: Advising }) {
  if (!want.needed) return <Tag tone="good">{t("owned")}</Tag>;
  if (!want.on_sale) return <Tag>{t("goal-when", { kind: "not-on-sale" })}</Tag>;
  const { advice, stale, search } = advising ?? {};
  if (stale || !advice?.status || advice.probe) return null;
  if (advice.brings.some((card) => String(card) === String(want.card)))
    return <Tag tone="good">{t("goal-when", { kind: "today" })}</Tag>;
  return search?.finished && (advice.takes_days || advice.steps.length) ? (
    <Tag>{t("goal-when", { kind: "later" })}</Tag>
  ) : null;
}

/** Why no pack is planned: nothing is wanted, it has all come, or the rest must wait. */
export function NothingToBuy({ plan: { wants, arrived, held, asked } }: { plan: PlanSettings }) {
  const { decks } = asked.wishes;
  const [first] = arrived;
  const left = wants.filter(({ needed }) => needed);
  if (!wants.length) return <p class="muted">{t("goal-name-a-card")}</p>;
  if (!left.length) {
    return (
      <Notice tone="good" title={t(decks.length ? "goal-have-all-sold" : "nothing-wanted")}>
        {t("goal-add-another")}
      </Notice>
    );
  }
  if (!first) {
    return (
      <Notice title={t("goal-none-on-sale")} actions={<Button href={BOOSTERS}>{t("plan-boosters")}</Button>}>
        {t("goal-none-on-sale-how")}
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      title={t("goal-have-card", { card: first })}
      actions={
        <Button onClick={() => changePlan({ held }, say("action-plan-another"))}>{t("goal-another")}</Button>
      }
    >
      {t("goal-have-card-why")}
    </Notice>
  );
}
