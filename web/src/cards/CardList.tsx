import { CardName } from "../game/CardName";
import type { AnyCard } from "../game/facts";
import { type Collection, describeHolding } from "../game/holdings";
import { openCard } from "../game/openCard";
import { t } from "../locales";
import { useWishes } from "../session";
import { Button } from "../ui";
import css from "./cards.module.css";

export const STYLES = { owned: css.owned, missing: css.missing, unknown: css.unknown };

interface CardListProps {
  collection: Collection;
  cards: AnyCard[];
  /** A line under each name. */
  note: (card: AnyCard) => string;
}

/** Cards with their counts. Tapping one opens its sheet. */
export function CardList({ collection, cards, note }: CardListProps) {
  return (
    <ul class={`${css.cardList} bare`}>
      {cards.map((card) => (
        <li key={String(card)}>
          <button type="button" class="menu-item" onClick={() => openCard(card)}>
            <span class="grow">
              <CardName card={card} inert /> <small>{note(card)}</small>
            </span>{" "}
            <span class={`${css.holding} ${STYLES[collection.ownership(card)]}`}>
              {describeHolding(collection.holding(card))}
            </span>
          </button>
          <Star card={card} />
        </li>
      ))}
    </ul>
  );
}

export function Star({ card }: { card: AnyCard }) {
  const wishes = useWishes();
  return (
    <Button
      kind="quiet"
      icon="star"
      label={t("cards-want", { card })}
      pressed={wishes.has(card)}
      onClick={() => wishes.set(card, !wishes.has(card))}
    />
  );
}
