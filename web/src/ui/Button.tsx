import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  /** At most one `primary` in view. `quiet` looks like a link. */
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconName;
  /** The accessible name, for a button with no text or with text that says too little. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  /** If it returns a promise, the button takes no other tap until that settles. */
  onClick?: () => unknown;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  grow?: boolean;
  children?: ComponentChildren;
}

export function Button({ kind = "plain", icon, label, href, onClick, children, ...rest }: ButtonProps) {
  const once = useOnce(label ?? children, onClick);
  const shared = { class: `button ${kind}${rest.grow ? " grow" : ""}`, "aria-label": label, ...once };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  return href && !rest.disabled ? (
    <a {...shared} href={href}>
      {content}
    </a>
  ) : (
    <button
      {...shared}
      type={rest.submit ? "submit" : "button"}
      disabled={rest.disabled}
      aria-pressed={rest.pressed}
    >
      {content}
    </button>
  );
}

/** A control's props, so that a slow action runs once. Under a new `name`, as Start turns to Stop, it is free. */
export function useOnce(name: unknown, action: (() => unknown) | undefined) {
  const [running] = useState(() => new Set<string>());
  const [, redraw] = useState({});
  const key = String(name);
  const onClick = () => {
    if (running.has(key)) return;
    const result = action?.();
    if (!(result instanceof Promise)) return;
    running.add(key);
    redraw({});
    result.finally(() => {
      running.delete(key);
      redraw({});
    });
  };
  return { onClick, "aria-disabled": running.has(key) || undefined };
}

/** A button that asks for one file. Choosing the same file again works too. */
export function FileButton(props: {
  accept?: string;
  onFile: (file: File) => unknown;
  children: ComponentChildren;
}) {
  return (
    <label class="button">
      <Icon name="upload" />
      {props.children}
      <input
        class="unseen"
        type="file"
        accept={props.accept}
        onChange={({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) props.onFile(file);
          input.value = "";
        }}
      />
    </label>
  );
}
