import { PACK_SIZE } from "../engine/messages";
import { t } from "../locales";
import { cardName } from "./CardName";
import type { SeenCard } from "./draft";
import { frameOf } from "./facts";

interface TrayProps {
  booster: number;
  cards: readonly SeenCard[];
  /** The place that the next tap fills, from 0. */
  next: number;
  /** Makes each place a button. */
  onPlace?: (place: number) => unknown;
}

/** A pack's five places, with the cards tapped so far. */
export function Tray({ booster, cards, next, onPlace }: TrayProps) {
  return (
    <ol class="tray bare" aria-label={t("entry-tray")}>
      {Array.from({ length: PACK_SIZE }, (_, place) => {
        const seen = cards[place];
        const [position] = [seen ?? []].flat();
        const frame = position === undefined ? undefined : frameOf([booster, position]);
        let text = seen === null ? t("entry-tray-missed") : String(place + 1);
        if (typeof seen === "number") text = cardName([booster, seen]);
        else if (frame) text = t("entry-tray-colour", { colour: frame });
        const state = `${seen === undefined ? "" : "filled"} ${place === next ? "next" : ""}`;
        return (
          <li key={place} class={`${state} ${onPlace ? "editable" : ""} ${frame ? `frame-${frame}` : ""}`}>
            {onPlace ? (
              <button type="button" aria-pressed={place === next} onClick={() => onPlace(place)}>
                <span>{text}</span>
              </button>
            ) : (
              <span>{text}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
