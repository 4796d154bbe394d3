import { useState } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import { type BackupPreview, LARGEST_BACKUP, type ProfilePreview } from "../engine/messages";
import { useFileDoor } from "../game/fileDoor";
import { rich, t, word } from "../locales";
import { useBusy } from "../offline";
import { downloadBackup, lastExport } from "../session/export";
import { own, switchProfile } from "../session/session";
import { documents } from "../storage/documents";
import { DEVICE } from "../storage/owners";
import { FIRST_PROFILE } from "../storage/profiles";
import { restore } from "../storage/restore";
import {
  Button,
  Checkbox,
  Confirm,
  ErrorNotice,
  FileButton,
  Notice,
  Page,
  Panel,
  readBase64,
  SearchProgress,
  toast,
  useAction,
} from "../ui";
import { profileName } from "./profileName";
import { UndoRestore } from "./UndoRestore";

export function Backups() {
  const inspection = useSearch("backup.inspect");
  const action = useAction();
  const last = new Date(`${lastExport.value}T00:00`);
  useBusy(inspection.running || inspection.finished);
  const choose = useFileDoor("backup", action.run, async (file) =>
    inspection.start({ file: await readBase64(file, LARGEST_BACKUP) }),
  );
  const apply = (preview: BackupPreview, withSettings: boolean) =>
    action.run(async () => {
      await switchProfile(await restore(preview, withSettings, own.peek()?.profile.id ?? FIRST_PROFILE));
      toast(t("backup-restored"));
    });
  return (
    <Page title={t("backup-title")} back="#/more">
      <Panel title={t("backup-out")}>
        <p>{t("backup-out-what")}</p>
        <Button kind="primary" icon="download" onClick={() => action.run(downloadBackup)}>
          {t("backup-export")}
        </Button>
        <p class="small muted">
          {Number.isNaN(last.getTime()) ? t("backup-never") : t("backup-last", { when: last })}
        </p>
      </Panel>
      <Panel title={t("backup-in")}>
        <p>{t("backup-in-what")}</p>
        <FileButton onFile={choose}>{t("backup-choose")}</FileButton>
        <SearchProgress search={inspection} label={t("backup-reading")} />
        <UndoRestore />
      </Panel>
      <ErrorNotice error={action.error} />
      {inspection.finished && inspection.best && (
        <Preview preview={inspection.best} onClose={inspection.reset} onRestore={apply} />
      )}
    </Page>
  );
}

interface PreviewProps {
  preview: BackupPreview;
  onClose: () => void;
  onRestore: (preview: BackupPreview, withSettings: boolean) => void;
}

function Preview({ preview, onClose, onRestore }: PreviewProps) {
  const incoming = Object.keys(preview.backup.documents ?? {});
  const clash = incoming.some((key) => documents.value[DEVICE]?.[key] !== undefined);
  const [withSettings, setWithSettings] = useState(!clash);
  return (
    <Confirm
      title={t("backup-ask")}
      action={t("backup-restore")}
      onClose={onClose}
      onConfirm={() => onRestore(preview, withSettings)}
    >
      <p>{t("backup-adds", { count: preview.profiles.length })}</p>
      <ul class="stack bare">
        {preview.profiles.map((profile, n) => (
          <Incoming key={n} {...profile} />
        ))}
      </ul>
      {[...preview.warnings, ...preview.left_out].map(word).map((reason) => (
        <Notice key={reason} tone="warn">
          {reason}
        </Notice>
      ))}
      {incoming.length > 0 && (
        <Checkbox value={withSettings} onChange={setWithSettings}>
          {clash ? t("backup-settings-replace") : t("backup-settings-add")}
        </Checkbox>
      )}
      {clash && withSettings && (
        <Notice
          tone="warn"
          actions={
            <Button icon="download" onClick={downloadBackup}>
              {t("backup-export-first")}
            </Button>
          }
        >
          {t("backup-settings-warning")}
        </Notice>
      )}
    </Confirm>
  );
}

function Incoming({ name: stored, day, packs: count, problem }: ProfilePreview) {
  const name = <strong>{profileName(stored)}</strong>;
  if (!problem) return <li>{rich("backup-profile", { name, day, count })}</li>;
  return (
    <li>
      {rich("backup-profile-unread", { name, count })}
      <Notice tone="warn">{t("backup-profile-problem", { first: problem })}</Notice>
    </li>
  );
}
