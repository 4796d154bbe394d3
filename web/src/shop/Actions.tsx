import { TODAY } from "../game/addresses";
import { Undo } from "../game/Undo";
import { t } from "../locales";
import { day } from "../session";
import { Button } from "../ui";

/** The Shop's heading bar: the way to the Day page, and Undo. */
export function Actions() {
  const { view } = day.value;
  return (
    <>
      <Button kind="quiet" icon="sun" href={TODAY}>
        {view ? t("day-number", { day: view.number }) : t("day-today")}
      </Button>
      <Undo />
    </>
  );
}
