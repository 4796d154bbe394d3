import { SLOTS, type SlotView } from "../engine/messages";
import { listed, percent, t } from "../locales";
import { useDetails } from "./details";

const FAN = SLOTS / 2;

type Slot = Pick<SlotView, "odds"> & Partial<SlotView>;

const FACE_DOWN: Slot[] = Array.from({ length: SLOTS }, () => ({ odds: [] }));

interface BoxProps {
  /** Undefined draws ten packs face down. */
  slots: Slot[] | undefined;
  large?: boolean;
  /** The slot or slots to take, from 1. */
  marked?: number | readonly number[] | null;
  /** Makes each unsold slot a link. */
  hrefFor?: (slot: number) => string;
  /** Makes each unsold slot a button. */
  onPick?: (slot: number) => unknown;
  /** The slots that are buttons, in place of the unsold ones. */
  pickable?: readonly number[] | "all";
  /** Show each unsure slot's likeliest rare rarity, with its odds. */
  odds?: boolean;
}

/** A box as the game draws it. Assumed: slots 1 to 10 run left to right, in two fans of five. */
export function Box({ slots = FACE_DOWN, large, marked, hrefFor, onPick, pickable, odds }: BoxProps) {
  const [details] = useDetails();
  const marks = [marked ?? []].flat();
  return (
    <span class={`box ${large ? "large" : ""} ${marked ? "marking" : ""}`}>
      <span class="fans">
        {slots.map((view, index) => {
          const slot = index + 1;
          const sure = view.odds.length === 1 ? view.odds[0]?.[0] : undefined;
          const guess = odds && !sure && !view.sold ? view.odds[0] : undefined;
          const taken = marks.includes(slot);
          const shared = {
            class: `slot ${view.sold ? "sold" : sure ? `is-${sure}` : ""} ${taken ? "marked" : ""}`,
            style: { "--fan": Math.floor(index / FAN), "--place": index % FAN },
          };
          const name = listed(
            [
              t("slot-number", { slot }),
              ...describe(view, odds, details),
              ...(view.maybe_sold ? [t("box-maybe-sold")] : []),
              ...(taken ? [t("box-take")] : []),
            ],
            "commas",
          );
          const face = (
            <>
              {large && <small aria-hidden="true">{slot}</small>}
              <span aria-hidden="true">{view.sold ? "✓" : (sure ?? (guess ? `${guess[0]}?` : "?"))}</span>
              {view.maybe_sold && <small aria-hidden="true">✓?</small>}
              {guess && details && !large && !view.maybe_sold && <small>{percent(guess[1])}</small>}
            </>
          );
          if (hrefFor && !view.sold) {
            return (
              <a key={slot} {...shared} href={hrefFor(slot)}>
                {face}
                <span class="unseen">{name}</span>
              </a>
            );
          }
          if (onPick && (pickable === "all" || (pickable?.includes(slot) ?? !view.sold))) {
            return (
              <button key={slot} {...shared} type="button" data-slot={slot} onClick={() => onPick(slot)}>
                {face}
                <span class="unseen">{name}</span>
              </button>
            );
          }
          return (
            <span key={slot} {...shared} role="img" aria-label={name}>
              {face}
            </span>
          );
        })}
      </span>
    </span>
  );
}

function describe({ sold, odds }: Slot, withOdds: boolean | undefined, details: boolean): string[] {
  const [likeliest] = odds;
  if (sold) return [t("box-sold")];
  if (odds.length === 1 && likeliest) return [t("rarity", { rarity: likeliest[0] })];
  if (!withOdds || !likeliest) return [];
  if (!details) return [t("box-maybe-rarity", { rarity: likeliest[0] })];
  return odds.map(([rarity, chance]) => t("box-chance-of-rarity", { rarity, chance }));
}

/** Whether a box's odds say more than "any slot may hold anything". */
export function hasOdds(slots: Slot[] | undefined): boolean {
  return new Set(slots?.map((slot) => String(slot.odds))).size > 1;
}
