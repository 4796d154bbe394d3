import "./packs.css";
import type { NextPackView } from "../engine/messages";
import { day, record } from "../session";
import { Button, counted, Tag, toast } from "../ui";
import { boosterName, CardName } from "./CardName";

export interface RunPack {
  slot: number | null;
  cards: readonly number[];
  /** For each of the five cards. */
  ownership?: NextPackView["ownership"];
  wanted?: readonly boolean[];
}

interface PackRunProps {
  booster: number;
  packs: readonly RunPack[];
  disabled?: boolean;
  /** Called once every pack is in the journal. */
  onRecorded?: () => unknown;
  /** This slot gave other cards. The packs before it are in the journal by then. */
  onDiffers: (slot: number | null) => unknown;
}

/** Several packs of one box, to check against the game at a glance and record with one tap. */
export function PackRun({ booster, packs, disabled, onRecorded, onDiffers }: PackRunProps) {
  const take = async (count: number, then: () => unknown) => {
    if (day.peek().pending) return;
    if (count) {
      const bought = packs.slice(0, count);
      await record(
        ...bought.map(({ slot, cards }) => ({ kind: "pack" as const, booster, slot, cards: [...cards] })),
      );
      toast(`Recorded ${counted(count, "pack")} of ${boosterName(booster)}.`);
    }
    then();
  };
  const stale = disabled || day.value.pending;
  return (
    <div class="run">
      <ol class="bare" aria-label="Packs to expect">
        {packs.map(({ slot, cards, ownership, wanted }, n) => (
          <li key={slot}>
            <b>
              <span class="unseen">Slot </span>
              {slot}
            </b>
            <ol class="run-cards bare">
              {cards.map((position, place) => (
                <li key={position}>
                  <CardName card={[booster, position]} ownership={ownership?.[place]} />{" "}
                  {wanted?.[place] && <Tag>Wanted</Tag>}
                </li>
              ))}
            </ol>
            <Button
              kind="quiet"
              icon="edit"
              label={`Slot ${slot} gave other cards`}
              disabled={stale}
              onClick={() => take(n, () => onDiffers(slot))}
            />
          </li>
        ))}
      </ol>
      <div class="run-confirm stack">
        <Button
          kind="primary"
          icon="check"
          disabled={stale}
          onClick={() => take(packs.length, () => onRecorded?.())}
        >
          {packs.length > 1 ? `Got these ${packs.length} packs` : "Got these cards"}
        </Button>
      </div>
    </div>
  );
}
