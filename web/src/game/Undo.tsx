import { canUndo, current, undo } from "../session";
import type { Entry } from "../session/types";
import { Button, toast } from "../ui";

const UNDONE: Record<Entry["kind"], string> = {
  visit: "going up to the counter",
  pack: "the last pack",
  skip: "the last repair",
  fix: "the last repair or answer",
  own: "the last change to your cards",
  leave: "leaving the counter",
  day: "the new day",
  save: "the save",
  reset: "the reset",
};

/** Takes back the journal's last entry, or runs `instead`. */
export function Undo({ instead }: { instead?: () => unknown }) {
  const takeBack = async () => {
    // Just after a checkpoint there are no entries, and the last one began the day.
    toast(`Took back ${UNDONE[current().entries.at(-1)?.kind ?? "day"]}.`);
    await undo();
  };
  return (
    <Button kind="quiet" icon="undo" disabled={!instead && !canUndo.value} onClick={instead ?? takeBack}>
      Undo
    </Button>
  );
}
