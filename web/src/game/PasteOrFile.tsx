import { t } from "../locales";
import { Button, FileButton, TextField } from "../ui";

/** The two ways to bring a list of cards. */
export function PasteOrFile(props: {
  label: string;
  hint: string;
  text: string;
  onText: (text: string) => unknown;
  onPreview: () => unknown;
  onFile: (file: File) => unknown;
}) {
  const { label, hint, text, onText, onPreview, onFile } = props;
  return (
    <>
      <TextField
        label={label}
        rows={7}
        placeholder={`${t("import-example-first")}\n${t("import-example-second")}`}
        hint={hint}
        value={text}
        onChange={onText}
      />
      <div class="fields">
        <Button kind="primary" disabled={!text.trim()} onClick={onPreview}>
          {t("import-preview")}
        </Button>
        <FileButton onFile={onFile}>{t("import-choose-file")}</FileButton>
      </div>
    </>
  );
}
