import "./cards.css";
import { useWishes } from "../session";
import type { Ownership, Rarity } from "../session/types";
import { Icon, Tag } from "../ui";
import { FrameMark } from "./Frame";
import { type AnyCard, cardAt, cardName, frameOf } from "./facts";

export { boosterName, cardAt, cardName } from "./facts";

export const RARITY_WORDS: Record<Rarity, string> = {
  UR: "ultra rare",
  SR: "super rare",
  R: "rare",
  C: "common",
};
export const RARITIES = Object.keys(RARITY_WORDS) as Rarity[];

export function RarityMark({ rarity }: { rarity: Rarity }) {
  return (
    <span class={`rarity is-${rarity}`} title={RARITY_WORDS[rarity]}>
      {rarity}
    </span>
  );
}

interface CardNameProps {
  card: AnyCard;
  ownership?: Ownership;
  /** Leave the rarity out. */
  plain?: boolean;
  /** A tap opens no sheet: for a name inside a button or a link, and while a pack is entered. */
  inert?: boolean;
}

/** A card's frame and name, its rarity unless it is common, a star if it is wished for, and "New" if it is missing. */
export function CardName({ card, ownership, plain }: CardNameProps) {
  const rarity = typeof card === "string" ? "C" : cardAt(card).rarity;
  const frame = frameOf(card);
  const wishes = useWishes();
  const wished = typeof card !== "string" && wishes.has(card);
  return (
    <span class="card-name">
      {frame && <FrameMark frame={frame} />}
      {rarity !== "C" && !plain && (
        <>
          <RarityMark rarity={rarity} />{" "}
        </>
      )}
      <span data-card>{cardName(card)}</span>{" "}
      {wished && (
        <span role="img" aria-label="on your wish list">
          <Icon name="star" />
        </span>
      )}{" "}
      {ownership === "missing" && <Tag tone="good">New</Tag>}
    </span>
  );
}

/** A pack's cards in order. Null is a card that was missed. */
export function PackCards(props: {
  booster: number;
  cards: readonly (number | null)[];
  ownership?: Ownership[];
  inert?: boolean;
}) {
  return (
    <ol class="pack-cards">
      {props.cards.map((position, place) => (
        <li key={place}>
          {position === null ? (
            <span class="muted">Not seen</span>
          ) : (
            <CardName
              card={[props.booster, position]}
              ownership={props.ownership?.[position]}
              inert={props.inert}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
