import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, useOnce } from "./Button";
import { Icon, type IconName } from "./Icon";
import { TapCover } from "./taps";

interface PageProps {
  title: string;
  /** The address one level up. */
  back?: string;
  actions?: ComponentChildren;
  /** Use a laptop's whole width, as with `.columns`. */
  wide?: boolean;
  children: ComponentChildren;
}

/** A whole screen: its heading bar, and its parts stacked. */
export function Page({ title, back, actions, wide, children }: PageProps) {
  useEffect(() => {
    document.title = `${title} · Packseer`;
  }, [title]);
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="page-head no-print">
        {back && <Button kind="quiet" icon="back" label="Back" href={back} />}
        <h1 class="grow">{title}</h1>
        {actions}
      </header>
      <div class="stack">{children}</div>
    </div>
  );
}

export function Panel(props: { title?: string; actions?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="panel stack" aria-label={props.title}>
      {props.title && (
        <div class="row">
          <h2 class="grow">{props.title}</h2>
          {props.actions}
        </div>
      )}
      {props.children}
    </section>
  );
}

/** A list of `MenuItem`s. */
export function Menu({ children }: { children: ComponentChildren }) {
  return <ul class="panel menu">{children}</ul>;
}

interface MenuItemProps {
  title: string;
  note?: ComponentChildren;
  icon?: IconName;
  href?: string;
  onClick?: () => unknown;
}

export function MenuItem({ title, note, icon, href, onClick }: MenuItemProps) {
  const once = useOnce(title, onClick);
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <span class="grow">
        <strong>{title}</strong> {note && <small>{note}</small>}
      </span>
    </>
  );
  return (
    <li>
      {href ? (
        <a class="menu-item" href={href} onClick={onClick}>
          {content}
          <Icon name="next" />
        </a>
      ) : (
        <button type="button" class="menu-item" {...once}>
          {content}
        </button>
      )}
    </li>
  );
}

export function Disclosure(props: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details class="disclosure" open={props.open}>
      <summary>
        <Icon name="next" />
        <span class="grow">{props.summary}</span>
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

/** A modal sheet, open for as long as it is rendered. Escape, the backdrop and Android's Back close it. */
export function Sheet(props: { title: string; onClose: () => unknown; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way to close a dialog is Escape
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onClose={props.onClose}
      onClick={(event) => event.target === dialog.current && props.onClose()}
    >
      <div class="stack">
        <div class="row">
          <h2 id={id} class="grow">
            {props.title}
          </h2>
          <Button kind="quiet" icon="close" label="Close" onClick={props.onClose} />
        </div>
        {props.children}
      </div>
      <TapCover />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  action: string;
  danger?: boolean;
  onConfirm: () => unknown;
  onClose: () => unknown;
  children: ComponentChildren;
}

export function Confirm({ title, action, danger, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <div class="fields">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind={danger ? "danger" : "primary"} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
