import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { type ImportPreview, LARGEST_COLLECTION } from "../engine/messages";
import { useFileDoor } from "../game/fileDoor";
import { PasteOrFile } from "../game/PasteOrFile";
import { t } from "../locales";
import { useBusy } from "../offline";
import { sessionState, settledJournal } from "../session";
import { ErrorNotice, Loading, Page, readBase64, useAction } from "../ui";
import { CARDS } from "./addresses";
import { type Destination, Preview } from "./Preview";

export function Import({ into }: { into: Destination }) {
  const [text, setText] = sessionState("import-text", "");
  const [preview, setPreview] = useState<ImportPreview>();
  const action = useAction();
  useBusy(!!preview);
  const read = async (source: { text: string } | { file: string }) =>
    setPreview(await call("cards.preview_import", { journal: await settledJournal(), ...source }));
  const choose = useFileDoor("cards", action.run, async (file) =>
    read({ file: await readBase64(file, LARGEST_COLLECTION) }),
  );
  return (
    <Page title={into === "wishes" ? t("import-deck-list") : t("import-collection")} back={CARDS}>
      <PasteOrFile
        label={t("import-paste")}
        hint={t("import-paste-hint")}
        text={text}
        onText={setText}
        onPreview={() => action.run(() => read({ text }))}
        onFile={choose}
      />
      <p class="small muted">{t("import-formats")}</p>
      {action.busy && <Loading>{t("import-reading")}</Loading>}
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
