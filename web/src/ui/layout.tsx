import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../locales";
import { Button, useOnce } from "./Button";
import { Icon, type IconName } from "./Icon";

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
        {back && <Button kind="quiet" icon="back" label={t("back")} href={back} />}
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
