import type { Ownership, Rarity } from "../engine/types";
import { t } from "../locales";
import { useWishes } from "../session";
import { Icon, Tag } from "../ui";
import { FrameMark } from "./Frame";
import { type AnyCard, cardAt, cardName, frameOf } from "./facts";
import { openCard } from "./openCard";

export { boosterName, cardAt, cardName } from "./facts";

export const RARITIES: Rarity[] = ["UR", "SR", "R", "C"];

export function RarityMark({ rarity }: { rarity: Rarity }) {
  return (
    <span class={`rarity is-${rarity}`} title={t("rarity", { rarity })}>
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

/** A card's frame and name, its rarity unless it is common, a star if it is wanted, and whether it is missing. */
export function CardName({ card, ownership, plain, inert }: CardNameProps) {
  const rarity = typeof card === "string" ? "C" : cardAt(card).rarity;
  const frame = frameOf(card);
  const wished = useWishes().has(card);
  return (
    <span class="card-name">
      {frame && <FrameMark frame={frame} />}
      {rarity !== "C" && !plain && (
        <>
          <RarityMark rarity={rarity} />{" "}
        </>
      )}
      <span data-card {...(!inert && opensSheet(card))}>
        {cardName(card)}
      </span>{" "}
      {wished && (
        <span role="img" aria-label={t("wanted-mark")}>
          <Icon name="star" />
        </span>
      )}{" "}
      {ownership === "missing" && <Tag tone="good">{t("missing")}</Tag>}
    </span>
  );
}

/** A real button cannot wrap with the text around it. */
function opensSheet(card: AnyCard) {
  const open = (event: Event) => {
    event.preventDefault();
    openCard(card);
  };
  return {
    role: "button",
    tabIndex: 0,
    "aria-haspopup": "dialog",
    onClick: open,
    onKeyDown: (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && open(event),
  } as const;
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
            <span class="muted">{t("not-seen")}</span>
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
