import { useState } from "preact/hooks";
import { ConfirmLoss } from "../game/ConfirmLoss";
import { t } from "../locales";
import { own, reload, switchProfile } from "../session/session";
import type { Profile } from "../storage/db";
import { documents } from "../storage/documents";
import { RESTORE } from "../storage/owners";
import { type RestoreNote, reversible, undoRestore } from "../storage/restore";
import { Button, ErrorNotice, toast, useAction } from "../ui";
import { profileName } from "./profileName";
import { useProfiles } from "./useProfiles";

const names = (profiles: Profile[]) =>
  profiles.map(({ name }) => t("profile-quoted", { name: profileName(name) }));

/** On offer only while some of the last restore is as it came. It never takes what was entered since. */
export function UndoRestore() {
  const [stored, refresh] = useProfiles();
  const [asking, setAsking] = useState(false);
  const action = useAction();
  const note = documents.value[RESTORE]?.note as RestoreNote | undefined;
  if (!note) return null;
  const { profiles, played, settings } = reversible(note, stored, documents.value);
  // Settings that replaced nothing are not worth an offer of their own.
  if (!profiles.length && settings.every((key) => note.documents[key] === null)) return null;
  const undo = async () => {
    const losesItsProfile = profiles.some(({ id }) => id === own.peek()?.profile.id);
    await undoRestore(note);
    await (losesItsProfile ? switchProfile(note.active) : reload());
    await refresh();
    toast(t("backup-undone"));
  };
  return (
    <>
      <Button icon="undo" onClick={() => setAsking(true)}>
        {t("backup-undo")}
      </Button>
      <ErrorNotice error={action.error} />
      {asking && (
        <ConfirmLoss
          title={t("backup-undo-ask")}
          action={t("backup-undo-confirm")}
          onClose={() => setAsking(false)}
          onConfirm={() => action.run(undo)}
        >
          {profiles.length > 0 && <p>{t("backup-undo-deletes", { list: names(profiles) })}</p>}
          {settings.length > 0 && <p>{t("backup-undo-settings")}</p>}
          {played.length > 0 && (
            <p>{t("backup-undo-keeps", { list: names(played), count: played.length })}</p>
          )}
        </ConfirmLoss>
      )}
    </>
  );
}
