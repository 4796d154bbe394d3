import type { ComponentChildren } from "preact";
import type { PackView } from "../engine/messages";
import { t } from "../locales";
import { boosterName, CardName, RarityMark } from "./CardName";
import type { SeenCard } from "./draft";
import { FrameMark } from "./Frame";
import { frameOf } from "./facts";

type Shown = Pick<PackView, "booster" | "slot" | "rarity" | "cards"> & { entered?: readonly SeenCard[] };

function packTitle({ booster, slot }: Pick<PackView, "booster" | "slot">): string {
  return slot ? t("shop-booster-slot", { booster, slot }) : boosterName(booster);
}

interface PackLineProps {
  pack: Shown;
  title?: ComponentChildren;
  /** A tap on a name opens its card. Without it there is no control inside, so it can stand in a button. */
  live?: boolean;
}

/** Where a pack is from and its cards, in a few lines. */
export function PackLine({ pack, title = packTitle(pack), live }: PackLineProps) {
  const { booster, rarity, cards, entered } = pack;
  return (
    <span class="pack-line">
      <strong>
        {rarity && <RarityMark rarity={rarity} />} {title}
      </strong>
      <span class="run-cards">
        {cards.map((position, place) => (
          <span key={place}>
            <Seen live={live} booster={booster} card={position ?? entered?.[place] ?? null} />
          </span>
        ))}
      </span>
    </span>
  );
}

function Seen({ booster, card, live }: { booster: number; card: SeenCard; live?: boolean }) {
  if (typeof card === "number") return <CardName inert={!live} plain card={[booster, card]} />;
  const frame = card?.[0] === undefined ? undefined : frameOf([booster, card[0]]);
  if (!frame) return <span class="muted">{t("not-seen")}</span>;
  return (
    <>
      <FrameMark frame={frame} /> {t("entry-some-card", { colour: frame })}
    </>
  );
}
