import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Certainty } from "../engine/messages";
import { identity, word } from "../locales";
import { Button, Sheet, Tag } from "../ui";

const LEVELS = {
  sure: ["good", "Sure"],
  probably: ["warn", "Probably"],
  "not-known": ["info", "Not known yet"],
} as const;

interface HowSureProps {
  certainty: Certainty;
  /** What the player can do about it, shown under the reasons. */
  children?: (close: () => void) => ComponentChildren;
}

/** How far to trust something, in one of three words, with the reasons one tap away. */
export function HowSure({ certainty: { level, why }, children }: HowSureProps) {
  const [open, setOpen] = useState(false);
  const [tone, words] = LEVELS[level];
  const close = () => setOpen(false);
  return (
    <span class="how-sure">
      <Tag tone={tone}>{words}</Tag>
      {level !== "sure" && (
        <Button kind="quiet" onClick={() => setOpen(true)}>
          Why?
        </Button>
      )}
      {open && (
        <Sheet title={level === "sure" ? "It is sure now" : "Why it is not sure"} onClose={close}>
          {why.map((reason) => (
            <p key={identity(reason)}>{word(reason)}</p>
          ))}
          {level !== "sure" && children?.(close)}
        </Sheet>
      )}
    </span>
  );
}
