import { useState } from "preact/hooks";
import { boosterAddress, entryAddress, readBooster, readSlot } from "../game/addresses";
import { boosterName } from "../game/CardName";
import type { Purchase } from "../game/purchase";
import { useTypingGoesHere } from "../game/typing";
import { t } from "../locales";
import { table } from "../session";
import { TextField } from "../ui";
import { go } from "../ui/router";

/** With a keyboard: type a booster and a slot in place of two clicks. `open` is the booster whose box shows. */
export function GoTo({ open }: { open?: number }) {
  const [typed, setTyped] = useState("");
  const typing = useTypingGoesHere();
  const found = read(typed.normalize("NFKC").trim(), open);
  const enter = () => {
    if (!found) return;
    setTyped("");
    go(found.slot ? entryAddress(found.booster, found.slot) : boosterAddress(found.booster));
  };
  const hint = found
    ? t("shop-goto-opens", { booster: found.booster, slot: found.slot ?? 0 })
    : t("shop-goto-unknown");
  return (
    <div class="with-keyboard" ref={typing}>
      <TextField
        label={t("shop-goto")}
        hideLabel
        placeholder={open === undefined ? t("shop-goto-example") : t("shop-goto-slot-example")}
        value={typed}
        hint={typed.trim() && hint}
        onChange={setTyped}
        onEnter={enter}
      />
    </div>
  );
}

/** "3/2", "miracle 2", or a booster alone. Where a box is open, a number alone is its slot. */
function read(text: string, open: number | undefined): Purchase | undefined {
  if (open !== undefined && /^\d+$/.test(text)) {
    const slot = readSlot(text);
    return slot ? { booster: open, slot } : undefined;
  }
  const [, name = "", number] = /^(.*?)(?:[\s/]+(\d*))?$/.exec(text) ?? [];
  const byName = table().boosters.findIndex((_, n) =>
    boosterName(n).toLowerCase().includes(name.toLowerCase()),
  );
  const booster = /^\d*$/.test(name) ? readBooster(name) : byName;
  const slot = readSlot(number);
  return booster === undefined || booster < 0 || (number && !slot) ? undefined : { booster, slot };
}
