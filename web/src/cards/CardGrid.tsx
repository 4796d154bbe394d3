import { CardName } from "../game/CardName";
import { openCard } from "../game/CardSheetHost";
import { type AnyCard, cardName } from "../game/facts";
import { type Collection, describeHolding, HOLDINGS } from "../game/holdings";
import { Icon } from "../ui";
import { Star } from "./CardList";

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
  return (
    <ul class={roomy ? "own-grid roomy bare" : "own-grid bare"}>
      {cards.map((card) => {
        const now = collection.ownership(card);
        const next = now === "unknown" ? firstTap : OPPOSITE[now];
        return (
          <li key={String(card)} class={now}>
            <button
              type="button"
              class="own-toggle"
              aria-label={`I have ${cardName(card)}`}
              aria-pressed={PRESSED[now]}
              onClick={() => collection.set([card], HOLDINGS[next], `marking ${cardName(card)} as ${next}`)}
            >
              {SIGNS[now]}
            </button>
            <button type="button" class="own-name" onClick={() => openCard(card)}>
              <CardName card={card} plain inert />{" "}
              {roomy && <span class={`holding ${now}`}>{describeHolding(collection.holding(card))}</span>}
            </button>
            {roomy && <Star card={card} />}
          </li>
        );
      })}
    </ul>
  );
}
