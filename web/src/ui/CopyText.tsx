import { useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./Button";
import { TextField } from "./fields";

/** Text to take away. It is shown too, since a browser may refuse the clipboard. */
export function CopyText({ label, text }: { label: string; text: string }) {
  const [outcome, setOutcome] = useState<{ text: string; hint: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, hint: t("copied") });
    } catch {
      setOutcome({ text, hint: t("not-copied") });
    }
  };
  const hint = <span role="status">{outcome?.text === text && outcome.hint}</span>;
  return (
    <>
      <TextField label={label} value={text} hint={hint} rows={3} mono readOnly onChange={() => {}} />
      <Button kind="primary" icon="copy" onClick={copy}>
        {t("copy")}
      </Button>
    </>
  );
}
