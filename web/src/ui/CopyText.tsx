import { useState } from "preact/hooks";
import { Button } from "./Button";
import { TextField } from "./fields";

/** Text to take away. It is shown too, since a browser may refuse the clipboard. */
export function CopyText({ label, text }: { label: string; text: string }) {
  const [outcome, setOutcome] = useState<{ text: string; hint: string }>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, hint: "Copied." });
    } catch {
      setOutcome({ text, hint: "This browser did not allow copying. Select the text and copy it by hand." });
    }
  };
  const hint = <span role="status">{outcome?.text === text && outcome.hint}</span>;
  return (
    <>
      <TextField label={label} value={text} hint={hint} rows={3} mono readOnly onChange={() => {}} />
      <Button kind="primary" icon="copy" onClick={copy}>
        Copy
      </Button>
    </>
  );
}
