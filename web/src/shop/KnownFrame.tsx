import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { HOME } from "../game/addresses";
import { t } from "../locales";
import { day, record } from "../session";
import { Form, Segmented, Sheet, TextField } from "../ui";
import { goFromHere } from "../ui/router";

const VISITS = ["first", "later"] as const;

/** For emulators, which show the frame: go up to the counter, and see the shop with no pack bought. */
export function KnownFrame({ onClose }: { onClose: () => unknown }) {
  const { view } = day.value;
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<(typeof VISITS)[number]>();
  const visit = chosen ?? (view?.visited ? "later" : "first");
  const go = goFromHere();
  const goUp = async () => {
    await record(await call("edits.frame_entry", { text, visit }));
    onClose();
    go(HOME, { replace: true });
  };
  return (
    <Sheet title={t("shop-frame-title")} onClose={onClose}>
      <Form action={t("shop-frame-show")} problem={!text.trim() && t("shop-frame-empty")} onSave={goUp}>
        <TextField
          label={t("shop-frame-field")}
          placeholder={t("shop-frame-example")}
          hint={t("shop-frame-hint")}
          autoFocus
          mono
          value={text}
          onChange={setText}
        />
        <Segmented
          label={t("shop-frame-visit")}
          value={visit}
          options={VISITS.map((kind) => [kind, t("shop-frame-visit-kind", { kind })] as const)}
          onChange={setChosen}
        />
        {!!view?.frame_offset && <p class="small muted">{offsetWords(view.frame_offset)}</p>}
      </Form>
    </Sheet>
  );
}

function offsetWords(offset: number): string {
  return t(offset > 0 ? "shop-frame-ahead" : "shop-frame-behind", { count: Math.abs(offset) });
}
