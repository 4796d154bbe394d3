import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { DeckDocument } from "../engine/messages";
import { DECKS } from "../game/decks";
import { Button, CopyText, download, ErrorNotice, Notice, Segmented, Sheet } from "../ui";

const FORMS = [
  ["link", "Link"],
  ["text", "Text"],
  ["ydk", ".ydk"],
  ["ydke", "ydke://"],
] as const;

export function Share({ deck, onClose }: { deck: DeckDocument; onClose: () => unknown }) {
  const [form, setForm] = useState<(typeof FORMS)[number][0]>("link");
  const { result, error, pending } = useCall("decks.write", { deck, form: form === "link" ? "text" : form });
  const link = (list: string) =>
    new URL(`${DECKS}/shared?${new URLSearchParams({ name: deck.name, list })}`, location.href).href;
  return (
    <Sheet title="Share or export" onClose={onClose}>
      <Segmented label="As" hideLabel value={form} options={FORMS} onChange={setForm} />
      <ErrorNotice error={error} />
      {result && !pending && (
        <>
          {result.left_out.length > 0 && (
            <Notice tone="warn" title="Left out, since they have no password:">
              {result.left_out.join("; ")}
            </Notice>
          )}
          <CopyText label={deck.name} text={form === "link" ? link(result.text) : result.text} />
          {form === "ydk" && (
            <Button icon="download" onClick={() => download(`${deck.name}.ydk`, result.text)}>
              Save the file
            </Button>
          )}
        </>
      )}
    </Sheet>
  );
}
