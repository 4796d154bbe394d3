import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";

export type Tone = "info" | "good" | "warn" | "error";

const ICONS: Record<Tone, IconName> = { info: "info", good: "check", warn: "warn", error: "warn" };
const TOAST_MS = 3500;

interface NoticeProps {
  tone?: Tone;
  title?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ tone = "info", title, actions, children }: NoticeProps) {
  return (
    <div class={`notice tone-${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div>
        {title && <strong>{title}</strong>} {children}
      </div>
      {actions && <div class="row">{actions}</div>}
    </div>
  );
}

/** The one way to show an error. It shows nothing if there is none. */
export function ErrorNotice({ error, actions }: { error: string | undefined; actions?: ComponentChildren }) {
  return error ? (
    <Notice tone="error" actions={actions}>
      {error}
    </Notice>
  ) : null;
}

/** Run a user's action, and keep its failure for an `ErrorNotice`. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error?: string }>({ busy: false });
  const run = async (action: () => unknown) => {
    setState({ busy: true });
    try {
      await action();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error instanceof Error ? error.message : String(error) });
    }
  };
  return { run, busy: state.busy, error: state.error };
}

export function Tag({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`tag tone-${tone}`}>{children}</span>;
}

/** `value` runs from 0 to 1. */
export function Meter({ value, label }: { value: number; label: string }) {
  return <progress class="meter" value={value} aria-label={label} />;
}

interface Searching {
  running: boolean;
  done: number;
  error: string | undefined;
  cancel(): void;
}

/** The one way to show a long search from `useSearch`: progress and Cancel while it runs, then any error. */
export function SearchProgress({ search, label }: { search: Searching; label: string }) {
  if (!search.running) return <ErrorNotice error={search.error} />;
  return (
    <div class="row">
      <div class="grow field">
        <span class="small muted">{label}</span>
        <Meter value={search.done} label={label} />
      </div>
      <Button onClick={search.cancel}>{t("cancel")}</Button>
    </div>
  );
}

export function Loading({ children = t("working") }: { children?: ComponentChildren }) {
  return (
    <div class="loading" role="status">
      {children}
    </div>
  );
}

export function Empty(props: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Confirm in passing that something was done. Errors belong in an `ErrorNotice`. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, TOAST_MS);
}

export function Toasts() {
  return (
    <div class="toast" role="status">
      {message.value}
    </div>
  );
}
