import { TODAY } from "../game/addresses";
import { Undo } from "../game/Undo";
import { day } from "../session";
import { Button } from "../ui";

/** The Shop's heading bar: the way to the Day page, and Undo. */
export function Actions() {
  const { view } = day.value;
  return (
    <>
      <Button kind="quiet" icon="sun" href={TODAY}>
        {view ? `Day ${view.number}` : "Today"}
      </Button>
      <Undo />
    </>
  );
}
