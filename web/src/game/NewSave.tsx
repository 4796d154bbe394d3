import { search } from "../engine/bridge";
import type { DayView } from "../engine/messages";
import { say, t } from "../locales";
import { current, recordAs, settledJournal } from "../session";
import { readHead } from "../storage/journal";
import { Button, toast } from "../ui";
import { Asking } from "./Ask";
import { setAside } from "./setAside";

const NEW_SAVE = "new-save";

/** Say that every pack of this save is in the journal. Cards that are recorded or marked stay as they are. */
export async function sayNewSave(): Promise<void> {
  const journal = await settledJournal();
  const now = current();
  const whole = [...(await readHead(now)), ...now.entries];
  const entry = await search("edits.save_was_new", { journal, whole });
  if (entry) await recordAs(say("action-no-packs-before"), entry);
  else toast(t("shop-all-marked"));
}

export function mustAskNewSave(view: DayView): boolean {
  return view.new_save && !setAside().has(NEW_SAVE);
}

export function NewSaveQuestion({ disabled }: { disabled: boolean }) {
  // An answer that names no card: it says nothing of the collection, and ends the question.
  const sayOld = () => recordAs(say("action-some-packs-before"), { kind: "own", cards: [] });
  return (
    <Asking id={NEW_SAVE} text={t("shop-ask-new-save")} why={t("shop-ask-new-save-why")} disabled={disabled}>
      <Button onClick={sayNewSave}>{t("shop-no-packs-before")}</Button>
      <Button onClick={sayOld}>{t("shop-some-packs-before")}</Button>
    </Asking>
  );
}
