import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for an element that holds a field. Whatever is typed on the page goes there, with no click first. */
export function useTypingGoesHere() {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const focus = ({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
      const taken = target instanceof Element && target.closest("input, textarea, select, dialog");
      if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !taken)
        holder.current?.querySelector("input")?.focus();
    };
    addEventListener("keydown", focus);
    return () => removeEventListener("keydown", focus);
  }, []);
  return holder;
}
