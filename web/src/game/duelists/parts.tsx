// Small pieces that the Duelists screen and a card's sheet share.

import { LAST_STAGE, type TradedCard, type TradeView } from "../../engine/messages";
import { figureAs, listed, rich, say, t } from "../../locales";
import { Segmented, Tag } from "../../ui";
import { CardName } from "../CardName";
import { useCartridge } from "./cartridge";

const REGIONS = ["pal", "ntsc"] as const;

export function RegionField() {
  const { region, change } = useCartridge();
  return (
    <Segmented
      label={t("story-cartridge")}
      options={REGIONS.map((kind) => [kind, t("story-region", { kind })] as const)}
      value={region}
      onChange={(next) => change({ region: next }, say("action-cartridge"))}
    />
  );
}

/** A stage as a message's arguments. The first and the last have names. */
export function storyPoint(stage: number) {
  return { stage, kind: stage === 0 ? "start" : stage === LAST_STAGE ? "end" : "stage" };
}

/** A card, and how many the player has, as far as is known. */
export function Held({ held: { name, card, ownership, copies } }: { held: TradedCard }) {
  return (
    <span class="duelist-card">
      <CardName card={card ?? name} />
      {ownership === "missing" && <Tag tone="warn">{t("missing")}</Tag>}
      {ownership === "owned" && <Tag tone="good">{t("trade-own", { count: copies })}</Tag>}
    </span>
  );
}

/** "A", or "A or B". */
export function AnyOf({ cards }: { cards: TradedCard[] }) {
  // The language joins the cards' places, and each place then gives way to its card.
  const parts = listed([...cards.keys()].map(String), "or").split(/(\d+)/);
  return (
    <>
      {parts.map((part, place) => {
        const held = place % 2 ? cards[Number(part)] : undefined;
        return held ? <Held key={held.name} held={held} /> : part;
      })}
    </>
  );
}

const TENTHS = { style: "percent", maximumFractionDigits: 1 } as const;

/** The chance of the offer after each duel, and what halves it. */
export function TradeChance({ trade: { odds, rivals } }: { trade: TradeView }) {
  const [friendly, best] = odds;
  if (!friendly) return null;
  const chances = (key: "alone" | "shared") => ({
    kind: best ? "best" : "friendly",
    first: <b>{figureAs(TENTHS, friendly[key])}</b>,
    second: <b>{best && figureAs(TENTHS, best[key])}</b>,
  });
  return (
    <>
      <p>{rich("trade-chance", chances("alone"))}</p>
      {rivals.length > 0 && (
        <p class="small">
          {rich("trade-tip", { ...chances("shared"), any_of: <AnyOf cards={rivals} /> })}{" "}
          {t("trade-not-spare")}
        </p>
      )}
    </>
  );
}
