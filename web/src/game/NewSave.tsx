import { search } from "../engine/bridge";
import type { DayView } from "../engine/messages";
import { word } from "../locales";
import { current, journal, recordAs } from "../session";
import { readHead } from "../storage/journal";
import { Button, toast } from "../ui";
import { Asking } from "./Ask";
import { setAside } from "./setAside";

export const NO_PACKS_BEFORE = "I had bought no packs before";
const NEW_SAVE = "new-save";

export function guaranteeWords(): string {
  return word({ id: "guarantee", arguments: {} });
}

/** Say that every pack of this save is in the journal. Cards that are recorded or marked stay as they are. */
export async function sayNewSave(): Promise<void> {
  const [now, asked] = [current(), journal()];
  const whole = [...(await readHead(now)), ...now.entries];
  const entry = await search("edits.save_was_new", { journal: asked, whole });
  if (entry) await recordAs("saying that you had bought no packs before", entry);
  else toast("Every card is marked already, so nothing has changed.");
}

export function mustAskNewSave(view: DayView): boolean {
  return view.new_save && !setAside().has(NEW_SAVE);
}

export function NewSaveQuestion({ disabled }: { disabled: boolean }) {
  // An answer that names no card: it says nothing of the collection, and ends the question.
  const sayOld = () => recordAs("saying that you had bought packs before", { kind: "own", cards: [] });
  return (
    <Asking
      id={NEW_SAVE}
      text="Had you bought packs on this save before you used Packseer?"
      why="Some rare cards depend on which cards you have."
      disabled={disabled}
    >
      <Button onClick={sayNewSave}>{NO_PACKS_BEFORE}</Button>
      <Button onClick={sayOld}>I had bought some</Button>
    </Asking>
  );
}
