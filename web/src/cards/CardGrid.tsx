import { useState } from "preact/hooks";
import { CardName } from "../game/CardName";
import type { AnyCard } from "../game/facts";
import { type Collection, describeHolding, HOLDINGS, type Holding } from "../game/holdings";
import { openCard } from "../game/openCard";
import { say, t } from "../locales";
import { Icon } from "../ui";
import { STYLES, Star } from "./CardList";
import css from "./cards.module.css";

export type Mark = "owned" | "missing";
export const OPPOSITE = { owned: "missing", missing: "owned" } as const;

const PRESSED = { owned: true, missing: false, unknown: "mixed" } as const;
const SIGNS = { owned: <Icon name="check" />, missing: <Icon name="close" />, unknown: "?" };

interface CardGridProps {
  collection: Collection;
  cards: AnyCard[];
  /** What a tap makes of a card that is not known yet. */
  firstTap: Mark;
  /** One card a row, with its count and its star. */
  roomy?: boolean;
}

/** Each card has a toggle for whether the player owns it, and its name opens its sheet. */
export function CardGrid({ collection, cards, firstTap, roomy }: CardGridProps) {
  // A tick that is taken away and put back brings its count back with it.
  const [counts] = useState(() => new Map<string, Holding>());
  const mark = (card: AnyCard, as: Mark) => {
    if (collection.ownership(card) === "owned") counts.set(String(card), collection.holding(card));
    const holding = (as === "owned" && counts.get(String(card))) || HOLDINGS[as];
    return collection.set([card], holding, say("action-mark-card", { card, kind: as }));
  };
  return (
    <ul class={roomy ? `${css.ownGrid} ${css.roomy} bare` : `${css.ownGrid} bare`}>
      {cards.map((card) => {
        const now = collection.ownership(card);
        const next = now === "unknown" ? firstTap : OPPOSITE[now];
        return (
          <li key={String(card)} class={STYLES[now]}>
            <button
              type="button"
              class={css.ownToggle}
              aria-label={t("cards-have", { card })}
              aria-pressed={PRESSED[now]}
              onClick={() => mark(card, next)}
            >
              {SIGNS[now]}
            </button>
            <button type="button" class={css.ownName} onClick={() => openCard(card)}>
              <CardName card={card} plain inert />{" "}
              {roomy && (
                <span class={`${css.holding} ${STYLES[now]}`}>
                  {describeHolding(collection.holding(card))}
                </span>
              )}
            </button>
            {roomy && <Star card={card} />}
          </li>
        );
      })}
    </ul>
  );
}
