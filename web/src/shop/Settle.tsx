import type { DayView } from "../engine/messages";
import { AskDoubt, doubtsOn } from "../game/Doubts";
import { sayNewSave } from "../game/NewSave";
import { t } from "../locales";
import { Button } from "../ui";

interface SettleProps {
  view: DayView;
  booster: number;
  /** Some card of the booster is not marked. */
  unmarked: boolean;
  onClose: () => unknown;
}

/** Under "Why?": what the player could say to make a booster's next pack sure. */
export function Settle({ view, booster, unmarked, onClose }: SettleProps) {
  const [doubt] = doubtsOn(view, booster);
  if (doubt) return <AskDoubt doubt={doubt} onUnknown={onClose} />;
  if (!unmarked) return null;
  return (
    <>
      <Button href={`#/cards/${booster + 1}?only=rares`}>{t("sure-mark-rares")}</Button>
      <Button onClick={sayNewSave}>{t("shop-no-packs-before")}</Button>
    </>
  );
}
