import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { DeckDocument } from "../engine/messages";
import { DECKS, deckName } from "../game/decks";
import { t } from "../locales";
import { Button, CopyText, download, ErrorNotice, Notice, Segmented, Sheet } from "../ui";

export function Share({ deck, onClose }: { deck: DeckDocument; onClose: () => unknown }) {
  const forms = [
    ["link", t("deck-share-link")],
    ["text", t("deck-share-text")],
    ["ydk", ".ydk"],
    ["ydke", "ydke://"],
  ] as const;
  const { name, stock = "" } = deck;
  const [form, setForm] = useState<(typeof forms)[number][0]>("link");
  const { result, error, pending } = useCall("decks.write", { deck, form: form === "link" ? "text" : form });
  const link = (list: string) =>
    new URL(`${DECKS}/shared?${new URLSearchParams(name ? { name, list } : { stock, list })}`, location.href)
      .href;
  return (
    <Sheet title={t("deck-share")} onClose={onClose}>
      <Segmented label={t("deck-share-as")} hideLabel value={form} options={forms} onChange={setForm} />
      <ErrorNotice error={error} />
      {result && !pending && (
        <>
          {result.left_out.length > 0 && (
            <Notice tone="warn" title={t("deck-share-left-out")}>
              {result.left_out.join("; ")}
            </Notice>
          )}
          <CopyText label={deckName(deck)} text={form === "link" ? link(result.text) : result.text} />
          {form === "ydk" && (
            <Button
              icon="download"
              onClick={() => download(name ? `${name}.ydk` : `deck-${stock}.ydk`, result.text)}
            >
              {t("deck-share-file")}
            </Button>
          )}
        </>
      )}
    </Sheet>
  );
}
