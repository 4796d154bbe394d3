import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { BoosterField } from "../game/WhichSlot";
import { day, journal, recordAs } from "../session";
import { ErrorNotice, Sheet, useAction } from "../ui";

/** Make a box here look as it does in the game: a tap marks a slot sold, or unsold. */
export function SoldSlots({ from, onClose }: { from: number; onClose: () => unknown }) {
  const [booster, setBooster] = useState(from);
  const action = useAction();
  const slots = day.value.view?.boxes[booster];
  const toggle = (slot: number) => {
    if (action.busy || day.peek().pending) return;
    const sold = !slots?.[slot - 1]?.sold;
    action.run(async () => {
      const entries = await call("edits.mark", { journal: journal(), booster, slot, sold });
      await recordAs(
        `marking slot ${slot} of ${boosterName(booster)} ${sold ? "sold" : "unsold"}`,
        ...entries,
      );
    });
  };
  return (
    <Sheet title="Sold slots" onClose={onClose}>
      <BoosterField value={booster} onChange={setBooster} />
      <p class="small muted">
        Look at this box in the game. Tap a slot that is gone there, or a ✓ that is not.
      </p>
      <div aria-busy={action.busy || day.value.pending}>
        <Box large slots={slots} odds={hasOdds(slots)} pickable="all" onPick={toggle} />
      </div>
      <ErrorNotice error={action.error} />
    </Sheet>
  );
}
