import "./cards.css";
import type { SlotView } from "../engine/messages";
import { percent } from "../ui";
import { RARITY_WORDS } from "./CardName";

const FAN = 5;
export const SLOTS = 2 * FAN;
const UNSEEN: SlotView[] = Array.from({ length: SLOTS }, () => ({ odds: [], sold: false }));

interface BoxProps {
  /** Undefined draws ten packs face down. */
  slots: SlotView[] | undefined;
  large?: boolean;
  /** The slot to take, from 1. */
  marked?: number | null;
  /** Makes each unsold slot a link. */
  hrefFor?: (slot: number) => string;
  /** Show each unsure slot's likeliest rare rarity, with its odds. */
  odds?: boolean;
}

/** A box as the game draws it. Assumed: slots 1 to 10 run left to right, in two fans of five. */
export function Box({ slots = UNSEEN, large, marked, hrefFor, odds }: BoxProps) {
  return (
    <span class={large ? "box large" : "box"}>
      <span class="fans">
        {slots.map((view, index) => {
          const slot = index + 1;
          const sure = view.odds.length === 1 ? view.odds[0]?.[0] : undefined;
          const guess = odds && !sure && !view.sold ? view.odds[0] : undefined;
          const shared = {
            class: `slot ${view.sold ? "sold" : sure ? `is-${sure}` : ""} ${slot === marked ? "marked" : ""}`,
            style: { "--fan": Math.floor(index / FAN), "--place": index % FAN },
          };
          const name = `Slot ${slot}${describe(view, odds)}${slot === marked ? ", take this one" : ""}`;
          const face = (
            <>
              {large && <small aria-hidden="true">{slot}</small>}
              <span aria-hidden="true">{view.sold ? "✓" : (sure ?? (guess ? `${guess[0]}?` : "?"))}</span>
              {guess && !large && <small>{percent(guess[1])}</small>}
            </>
          );
          return hrefFor && !view.sold ? (
            <a key={slot} {...shared} href={hrefFor(slot)}>
              {face}
              <span class="unseen">{name}</span>
            </a>
          ) : (
            <span key={slot} {...shared} role="img" aria-label={name}>
              {face}
            </span>
          );
        })}
      </span>
    </span>
  );
}

function describe({ sold, odds }: SlotView, withOdds: boolean | undefined): string {
  if (sold) return ", sold";
  if (odds.length === 1 && odds[0]) return `, ${RARITY_WORDS[odds[0][0]]}`;
  return withOdds
    ? odds.map(([rarity, chance]) => `, ${percent(chance)} ${RARITY_WORDS[rarity]}`).join("")
    : "";
}

/** Whether a box's odds say more than "any slot may hold anything". */
export function hasOdds(slots: SlotView[] | undefined): boolean {
  return new Set(slots?.map((slot) => String(slot.odds))).size > 1;
}
