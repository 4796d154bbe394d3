import "./cards.css";
import type { CardView } from "../engine/messages";
import { type CardId, table, useWishes } from "../session";
import type { Ownership, Rarity } from "../session/types";
import { Icon, Tag } from "../ui";

export const RARITY_WORDS: Record<Rarity, string> = {
  UR: "ultra rare",
  SR: "super rare",
  R: "rare",
  C: "common",
};
export const RARITIES = Object.keys(RARITY_WORDS) as Rarity[];

export function cardAt([booster, position]: CardId): CardView {
  const card = table().boosters[booster]?.cards[position];
  if (!card) throw new Error(`The pack table has no card ${position} in booster ${booster}.`);
  return card;
}

export function boosterName(booster: number): string {
  return table().boosters[booster]?.name ?? `Booster ${booster + 1}`;
}

export function RarityMark({ rarity }: { rarity: Rarity }) {
  return (
    <span class={`rarity is-${rarity}`} title={RARITY_WORDS[rarity]}>
      {rarity}
    </span>
  );
}

/** A card's name, with its rarity unless it is common, a star if it is wished for, and "New" if it is missing. */
export function CardName({
  card,
  ownership,
  plain,
}: {
  card: CardId;
  ownership?: Ownership;
  plain?: boolean;
}) {
  const { name, rarity } = cardAt(card);
  const wished = useWishes().has(card);
  return (
    <span class="card-name">
      {rarity !== "C" && !plain && (
        <>
          <RarityMark rarity={rarity} />{" "}
        </>
      )}
      <span data-card>{name}</span>{" "}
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
}) {
  return (
    <ol class="pack-cards">
      {props.cards.map((position, place) => (
        <li key={place}>
          {position === null ? (
            <span class="muted">Not seen</span>
          ) : (
            <CardName card={[props.booster, position]} ownership={props.ownership?.[position]} />
          )}
        </li>
      ))}
    </ol>
  );
}
