import { useEffect, useRef } from "preact/hooks";
import { beginGesture } from "./taps";

const FIELDS = "input:not([type=radio], [type=checkbox]), textarea, select";
const CONTROLS = "a, button, input, summary, [role=button]";

let tabbed = false;
addEventListener("keydown", ({ key }) => {
  tabbed ||= key === "Tab";
});
addEventListener("pointerdown", () => {
  tabbed = false;
});

/** Keys that work anywhere on the page, by `KeyboardEvent.key`. Fields and open sheets keep their own. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
      if (!(key in latest.current) || altKey || ctrlKey || metaKey || document.querySelector("dialog[open]"))
        return;
      // Enter and Space press a control that the player has tabbed to, but not one that a mouse left behind.
      const theirs = tabbed && key !== "Backspace" ? `${FIELDS}, ${CONTROLS}` : FIELDS;
      if (target instanceof Element && target.matches(theirs)) return;
      event.preventDefault();
      if (repeat) return;
      beginGesture(null);
      latest.current[key]?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
