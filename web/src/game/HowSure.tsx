import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Certainty } from "../engine/messages";
import { identity, t, word } from "../locales";
import { Button, Sheet, Tag } from "../ui";

const TONES = { sure: "good", probably: "warn", "not-known": "info" } as const;

interface HowSureProps {
  certainty: Certainty;
  /** What the player can do about it, shown under the reasons. */
  children?: (close: () => void) => ComponentChildren;
}

/** How far to trust something, in one of three words, with the reasons one tap away. */
export function HowSure({ certainty: { level, why }, children }: HowSureProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <span class="how-sure">
      <Tag tone={TONES[level]}>{t("sure-level", { kind: level })}</Tag>
      {level !== "sure" && (
        <Button kind="quiet" onClick={() => setOpen(true)}>
          {t("sure-why")}
        </Button>
      )}
      {open && (
        <Sheet title={level === "sure" ? t("sure-now") : t("sure-why-not")} onClose={close}>
          {why.map((reason) => (
            <p key={identity(reason)}>{word(reason)}</p>
          ))}
          {level !== "sure" && children?.(close)}
        </Sheet>
      )}
    </span>
  );
}
