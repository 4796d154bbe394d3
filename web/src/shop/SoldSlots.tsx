import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { Box, hasOdds } from "../game/Box";
import { BoosterField } from "../game/WhichSlot";
import { say, t } from "../locales";
import { day, recordAs, settledJournal } from "../session";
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
      const entries = await call("edits.mark", { journal: await settledJournal(), booster, slot, sold });
      await recordAs(
        say(sold ? "action-sold-in-box" : "action-unsold-in-box", { slot, booster }),
        ...entries,
      );
    });
  };
  return (
    <Sheet title={t("box-sold-slots")} onClose={onClose}>
      <BoosterField value={booster} onChange={setBooster} />
      <p class="small muted">{t("box-sold-slots-how")}</p>
      <div aria-busy={action.busy || day.value.pending}>
        <Box large slots={slots} odds={hasOdds(slots)} pickable="all" onPick={toggle} />
      </div>
      <ErrorNotice error={action.error} />
    </Sheet>
  );
}
