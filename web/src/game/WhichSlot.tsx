import { useState } from "preact/hooks";
import { t } from "../locales";
import { day, table } from "../session";
import { Button, SelectField, Sheet } from "../ui";
import { Box, hasOdds } from "./Box";
import { boosterName } from "./CardName";
import type { Purchase } from "./purchase";

interface WhichSlotProps {
  from: Purchase;
  /** A pack that is already recorded may move to a slot that shows as sold. */
  pickSold?: boolean;
  onPick: (purchase: Purchase) => unknown;
  onClose: () => unknown;
}

/** Name the booster and slot that a pack really came from. */
export function WhichSlot({ from, pickSold, onPick, onClose }: WhichSlotProps) {
  const [booster, setBooster] = useState(from.booster);
  const slots = day.value.view?.boxes[booster];
  const pick = (slot: number | null) => {
    onClose();
    onPick({ booster, slot });
  };
  return (
    <Sheet title={t("shop-which-pack")} onClose={onClose}>
      <BoosterField value={booster} onChange={setBooster} />
      <Box large slots={slots} odds={hasOdds(slots)} onPick={pick} pickable={pickSold ? "all" : undefined} />
      <Button kind="quiet" onClick={() => pick(null)}>
        {t("shop-slot-unnoticed")}
      </Button>
    </Sheet>
  );
}

export function BoosterField(props: { value: number; onChange: (booster: number) => unknown }) {
  const options = table().boosters.map((_, n) => [n, boosterName(n)] as const);
  return <SelectField label={t("shop-booster")} options={options} {...props} />;
}
