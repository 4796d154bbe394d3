// Small pieces that the Duelists screen and a card's sheet share.
import { type Effort, LAST_STAGE, type TradedCard, type TradeView } from "../../engine/messages";
import { counted, Segmented, Tag } from "../../ui";
import { CardName } from "../CardName";
import { useCartridge } from "./cartridge";

const REGIONS = [
  ["pal", "European"],
  ["ntsc", "US"],
] as const;

export function RegionField() {
  const { region, change } = useCartridge();
  return (
    <Segmented
      label="Cartridge"
      options={REGIONS}
      value={region}
      onChange={(next) => change({ region: next }, "the change of cartridge")}
    />
  );
}

export function stageWords(stage: number): string {
  if (stage === 0) return "at the start of the story";
  return stage === LAST_STAGE ? "after the last boss" : `in stage ${stage} of the story`;
}

export function effortWords({ duels, days }: Effort): string {
  return `${counted(duels, "duel")} over ${counted(days, "day")}`;
}

/** A card, and how many the player has, as far as is known. */
export function Held({ held: { name, card, ownership, copies } }: { held: TradedCard }) {
  return (
    <span class="duelist-card">
      <CardName card={card ?? name} />
      {ownership === "missing" && <Tag tone="warn">Missing</Tag>}
      {ownership === "owned" && <Tag tone="good">Own {copies}</Tag>}
    </span>
  );
}

/** "A", or "A or B". */
export function AnyOf({ cards }: { cards: TradedCard[] }) {
  return (
    <>
      {cards.map((held, index) => (
        <span key={held.name}>
          {index > 0 && " or "}
          <Held held={held} />
        </span>
      ))}
    </>
  );
}

/** The chance of the offer after each duel, and what halves it. */
export function TradeChance({ trade: { odds, rivals } }: { trade: TradeView }) {
  const chances = (key: "alone" | "shared") =>
    odds.map((each) => `${Number((100 * each[key]).toFixed(1))}% (${each.mood})`).join(" or ");
  if (!odds.length) return null;
  return (
    <>
      <p>
        After each duel: <b>{chances("alone")}</b>.
      </p>
      {rivals.length > 0 && (
        <p class="small">
          <b>Tip:</b> having no spare <AnyOf cards={rivals} /> doubles the chance. With one, it is only{" "}
          {chances("shared")}. A copy in a deck is not spare.
        </p>
      )}
    </>
  );
}

export const RECIPE_NOTE = "Until you have their deck recipe, half of their offers are that instead.";
