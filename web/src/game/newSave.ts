import { call } from "../engine/bridge";
import { journal, recordAs } from "../session";

/** Say that the save was new when the journal began. */
export async function sayNewSave(): Promise<void> {
  await recordAs("saying that the save is new", await call("edits.save_was_new", { journal: journal() }));
}
