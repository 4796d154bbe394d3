import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { type ImportPreview, LARGEST_COLLECTION } from "../engine/messages";
import { useFileDoor } from "../game/fileDoor";
import { PasteOrFile } from "../game/PasteOrFile";
import { useBusy } from "../offline";
import { journal, sessionState } from "../session";
import { ErrorNotice, Loading, Page, readBase64, useAction } from "../ui";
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
      <PasteOrFile
        label="Paste a list, one card a line"
        hint="Names may be in any of the game's languages. You will see what was understood before anything changes."
        text={text}
        onText={setText}
        onPreview={() => action.run(() => read({ text }))}
        onFile={choose}
      />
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
