import { useState } from "preact/hooks";
import { go } from "../app/router";
import { call } from "../engine/bridge";
import type { ImportPreview } from "../engine/messages";
import { useBusy } from "../offline";
import { journal, record } from "../session";
import {
  Button,
  Checkbox,
  counted,
  ErrorNotice,
  FileButton,
  Loading,
  Notice,
  Page,
  readBase64,
  Sheet,
  TextField,
  toast,
  useAction,
} from "../ui";

/** More than Python accepts, so that the refusal and its wording are Python's. */
const READ_LIMIT = 4_000_000;
const MOST_LINES = 1100;

export function Import() {
  const [text, setText] = useState("");
  const [preview, setPreview] = useState<ImportPreview>();
  const action = useAction();
  useBusy(!!text || !!preview);
  const read = (blob: Blob) =>
    action.run(async () => {
      const file = await readBase64(blob, READ_LIMIT);
      setPreview(await call("cards.preview_import", { journal: journal(), file }));
    });
  return (
    <Page title="Import a collection" back="#/cards">
      <TextField
        label="Paste a list, one card a line"
        rows={7}
        placeholder={"3x Card name\nAnother card"}
        hint="You will see what was understood before anything changes."
        value={text}
        onChange={setText}
      />
      <div class="fields">
        <Button kind="primary" disabled={!text.trim()} onClick={() => read(new Blob([text]))}>
          Preview
        </Button>
        <FileButton onFile={read}>Choose a file</FileButton>
      </div>
      {action.busy && <Loading>Reading…</Loading>}
      <ErrorNotice error={action.error} />
      {preview && <Preview preview={preview} onClose={() => setPreview(undefined)} />}
    </Page>
  );
}

function Preview({ preview, onClose }: { preview: ImportPreview; onClose: () => void }) {
  const [whole, setWhole] = useState(false);
  const { cards, copies, changed, dropped, unknown } = preview;
  const apply = async () => {
    await record(whole ? preview.whole : preview.listed);
    toast(`Imported ${counted(cards, "card")}. Undo takes it back.`);
    go("#/cards", { replace: true });
  };
  return (
    <Sheet title="Before you import" onClose={onClose}>
      <p>
        {counted(cards, "card")} understood, {counted(copies, "copy", "copies")} in all.
        {changed > 0 && ` The count changes for ${counted(changed, "card")} that you own.`}
      </p>
      <Checkbox value={whole} onChange={setWhole}>
        This is all I own: mark every other card as not owned
        {dropped > 0 && `, including ${counted(dropped, "card")} now marked as owned`}
      </Checkbox>
      <Button kind="primary" disabled={!cards} onClick={apply}>
        Import {counted(cards, "card")}
      </Button>
      {unknown.length > 0 && (
        <Notice tone="warn" title={`${counted(unknown.length, "line")} not understood, and left out`}>
          <ul class="stack bare">
            {unknown.slice(0, MOST_LINES).map(({ line, text, reason }) => (
              <li key={line + text}>
                <b>Line {line}:</b> <span class="mono">{text}</span>
                <br />
                {reason}
              </li>
            ))}
          </ul>
          {unknown.length > MOST_LINES && <p>…and {counted(unknown.length - MOST_LINES, "more line")}.</p>}
        </Notice>
      )}
    </Sheet>
  );
}
