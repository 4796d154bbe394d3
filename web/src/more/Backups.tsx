import { useState } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import { type BackupPreview, LARGEST_BACKUP } from "../engine/messages";
import { useFileDoor } from "../game/fileDoor";
import { word } from "../locales";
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
  counted,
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
import { UndoRestore } from "./UndoRestore";

export function Backups() {
  const inspection = useSearch("backup.inspect");
  const action = useAction();
  const last = lastExport.value;
  useBusy(inspection.running || inspection.finished);
  const choose = useFileDoor("backup", action.run, async (file) =>
    inspection.start({ file: await readBase64(file, LARGEST_BACKUP) }),
  );
  const apply = (preview: BackupPreview, withSettings: boolean) =>
    action.run(async () => {
      await switchProfile(await restore(preview, withSettings, own.peek()?.profile.id ?? FIRST_PROFILE));
      toast("Restored.");
    });
  return (
    <Page title="Backup and restore" back="#/more">
      <Panel title="Back up">
        <p>One file holds every profile, your own pack tables, and the other games' settings.</p>
        <Button kind="primary" icon="download" onClick={() => action.run(downloadBackup)}>
          Export a backup
        </Button>
        <p class="small muted">
          {typeof last === "string" ? `Last exported on ${last}.` : "Not exported from this browser yet."}
        </p>
      </Panel>
      <Panel title="Restore">
        <p>A backup's profiles are added beside the ones here. You will see what it holds first.</p>
        <FileButton onFile={choose}>Choose a backup</FileButton>
        <SearchProgress search={inspection} label="Reading the backup…" />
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
      title="Restore this backup?"
      action="Restore"
      onClose={onClose}
      onConfirm={() => onRestore(preview, withSettings)}
    >
      <p>
        It adds {counted(preview.profiles.length, "profile")}. The profiles on this device stay as they are.
      </p>
      <ul class="stack bare">
        {preview.profiles.map(({ name, day, packs, problem }, n) => (
          <li key={n}>
            <strong>{name}</strong>: {problem ? "" : `day ${day}, `}
            {counted(packs, "pack")}
            {problem && <Notice tone="warn">{word(problem)} It will be kept whole, but may not open.</Notice>}
          </li>
        ))}
      </ul>
      {[...preview.warnings, ...preview.left_out].map(word).map((reason) => (
        <Notice key={reason} tone="warn">
          {reason}
        </Notice>
      ))}
      {incoming.length > 0 && (
        <Checkbox value={withSettings} onChange={setWithSettings}>
          {clash
            ? "Replace the other games' decks and settings too"
            : "Add the other games' decks and settings"}
        </Checkbox>
      )}
      {clash && withSettings && (
        <Notice
          tone="warn"
          actions={
            <Button icon="download" onClick={downloadBackup}>
              Export a backup first
            </Button>
          }
        >
          This device's deck sets and workbench settings will be replaced. Once you change them or restore
          again, that is final.
        </Notice>
      )}
    </Confirm>
  );
}
