// The wanted cards.

import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { WantView } from "../engine/messages";
import { boosterName, CardName, cardName } from "../game/CardName";
import { CardPicker } from "../game/CardPicker";
import { deckAddress, useDecks } from "../game/decks";
import { BOOSTERS, changePlan } from "../game/planDocument";
import { type CardId, journal, useWishes } from "../session";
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
    const asked = await call("wants.progress", { journal: journal(), settings, wishes: { cards: [card] } });
    const owned = asked.wants[0]?.owned ?? 0;
    const label = `wanting ${cardName(card)}`;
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
      ? wishes.want(card, copies - 1, `one fewer ${cardName(card)}`)
      : wishes.set(card, false);
  const { decks } = plan.asked.wishes;
  const count = wishes.cards.length + wishes.traded.length + decks.length;
  if (collecting) return count ? <LeftOut plan={plan} /> : null;
  const picker = (
    <CardPicker label="Which card do you want?" onPick={(card) => action.run(() => add(card))} />
  );
  if (!count) return picker;
  return (
    <>
      <ErrorNotice error={action.error} />
      <ul class={`bare ${css.wants}`} aria-label="Wanted cards">
        {decks.map((deck) => (
          <li key={deck.id}>
            <span class="grow">
              <a href={deckAddress(deck)}>{deck.name}</a>
              <small class="muted">The whole deck. Its page shows what is missing.</small>
            </span>
            <Button
              kind="quiet"
              icon="close"
              label={`Stop building ${deck.name}`}
              onClick={() => setBuilding(deck, false)}
            />
          </li>
        ))}
        {wants
          .filter(({ card }) => wishes.has(card))
          .map((want) => {
            const { card, needed } = want;
            const name = cardName(card);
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
                  label={`One more ${name}`}
                  onClick={() => action.run(() => add(card))}
                />
                <Button
                  kind="quiet"
                  icon={needed > 1 ? "minus" : "close"}
                  label={needed > 1 ? `One fewer ${name}` : `Remove ${name}`}
                  onClick={() => fewer(want)}
                />
              </li>
            );
          })}
        {wishes.traded.map((name) => (
          <li key={name}>
            <span class="grow">
              <CardName card={name} /> <Tag>By trade</Tag>
              <small class="muted">Tap its name for the steps.</small>
            </span>
            <Button
              kind="quiet"
              icon="close"
              label={`Remove ${name}`}
              onClick={() => wishes.set(name, false)}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button kind="quiet" icon="search" onClick={() => setAdding(true)}>
          Add a card
        </Button>
      </div>
      {adding && (
        <Sheet title="Add a card" onClose={() => setAdding(false)}>
          {picker}
        </Sheet>
      )}
    </>
  );
}

/** The wanted cards that a goal for the collection does not bring. */
function LeftOut({ plan: { settings, wants } }: { plan: PlanSettings }) {
  if (settings.goal !== "complete") {
    return (
      <p class="small muted">This goal does not aim for your wanted cards or decks. “All of these” does.</p>
    );
  }
  const waiting = wants.filter(({ needed, on_sale }) => needed && !on_sale).map(({ card }) => cardName(card));
  if (!waiting.length) return null;
  return <p class="small">Wanted, but left out until on sale: {waiting.join(", ")}.</p>;
}

/** When a wanted card comes. Nothing is said until a plan has been worked out. */
function When({ want, advising }: { want: WantView; advising?: Advising }) {
  if (!want.needed) return <Tag tone="good">Owned</Tag>;
  if (!want.on_sale) return <Tag>Not on sale yet</Tag>;
  const { advice, stale, search } = advising ?? {};
  if (stale || !advice?.status || advice.probe) return null;
  if (advice.brings.some((card) => String(card) === String(want.card))) return <Tag tone="good">Today</Tag>;
  return search?.finished && (advice.takes_days || advice.steps.length) ? <Tag>Another day</Tag> : null;
}

/** Why no pack is planned: nothing is wanted, it has all come, or the rest must wait. */
export function NothingToBuy({ plan: { wants, arrived, held, asked } }: { plan: PlanSettings }) {
  const { decks } = asked.wishes;
  const [first] = arrived;
  const left = wants.filter(({ needed }) => needed);
  if (!wants.length)
    return <p class="muted">Name a card, and Packseer finds the cheapest packs that lead to it.</p>;
  if (!left.length) {
    return (
      <Notice
        tone="good"
        title={
          decks.length
            ? "You have every card that the boosters can give."
            : "You have every card on this list."
        }
      >
        Add another, or ask for one more copy.
      </Notice>
    );
  }
  if (!first) {
    return (
      <Notice
        title="What you still want is not on sale yet."
        actions={<Button href={BOOSTERS}>Boosters on sale</Button>}
      >
        When your shop sells a new booster, tick it, and the plan goes on.
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      title={`You have ${cardName(first)}.`}
      actions={<Button onClick={() => changePlan({ held }, "going for another card")}>Go for another</Button>}
    >
      Any one card was the goal, so the plan ends here.
    </Notice>
  );
}
