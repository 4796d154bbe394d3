import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { type ImportPreview, LARGEST_COLLECTION } from "../engine/messages";
import { useFileDoor } from "../game/fileDoor";
import { useBusy } from "../offline";
import { journal, sessionState } from "../session";
import { Button, ErrorNotice, FileButton, Loading, Page, readBase64, TextField, useAction } from "../ui";
import { CARDS } from "./addresses";
import { type Destination, Preview } from "./Preview";

export function Import({ into }: { into: Destination }) {
  const [text, setText] = sessionState("import-text", "");
  const [preview, setPreview] = useState<ImportPreview>();
  const action = useAction();
  useBusy(!!preview);
  const read = async (source: { text: string } | { file: string }) =>
    setPreview(await call("cards.preview_import", { journal: journal(), ...source }));
  const choose = useFileDoor("cards", action.run, async (file) =>
    read({ file: await readBase64(file, LARGEST_COLLECTION) }),
  );
  return (
    <Page title={into === "wishes" ? "Import a deck list" : "Import a collection"} back={CARDS}>
      <TextField
        label="Paste a list, one card a line"
        rows={7}
        placeholder={"3x Card name\nAnother card"}
        hint="Names may be in any of the game's languages. You will see what was understood before anything changes."
        value={text}
        onChange={setText}
      />
      <div class="fields">
        <Button kind="primary" disabled={!text.trim()} onClick={() => action.run(() => read({ text }))}>
          Preview
        </Button>
        <FileButton onFile={choose}>Choose a file</FileButton>
      </div>
      <p class="small muted">
        A file may be a list, a CSV, a .ydk deck, or an export from YGOPRODeck or TCGplayer.
      </p>
      {action.busy && <Loading>Reading…</Loading>}
      <ErrorNotice error={action.error} />
      {preview && (
        <Preview
          preview={preview}
          into={into}
          onClose={() => setPreview(undefined)}
          onImported={() => setText("")}
        />
      )}
    </Page>
  );
}
