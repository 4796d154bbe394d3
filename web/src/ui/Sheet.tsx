import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../locales";
import { Button } from "./Button";
import { TapCover } from "./taps";
import { type Unsaved, UnsavedIn } from "./unsaved";

/**
 * A modal sheet, open for as long as it is rendered. Escape, the backdrop and Android's Back close it.
 * While a form in it holds a change, every way out asks first.
 */
export function Sheet(props: { title: string; onClose: () => unknown; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget | null>(null);
  const unsaved = useRef<Unsaved | undefined>(undefined);
  const [leaving, setLeaving] = useState<{ change: Unsaved; leave: () => unknown }>();
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  const close = () => {
    if (!unsaved.current) return props.onClose();
    // Escape and Back have closed the dialog already.
    if (!dialog.current?.open) dialog.current?.showModal();
    setLeaving({ change: unsaved.current, leave: props.onClose });
  };
  const onClick = (event: MouseEvent) => {
    // A selection that is dragged past the edge ends in a click on the backdrop too.
    if (event.target === dialog.current && pressed.current === dialog.current) close();
    const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || !unsaved.current) return;
    event.preventDefault();
    event.stopPropagation();
    setLeaving({ change: unsaved.current, leave: () => link.click() });
  };
  const dropChange = () => {
    unsaved.current = undefined;
    leaving?.leave();
  };
  return (
    <>
      <dialog
        ref={dialog}
        class="sheet"
        aria-labelledby={id}
        onClose={close}
        onPointerDown={({ target }) => {
          pressed.current = target;
        }}
        onClickCapture={onClick}
      >
        <div class="stack">
          <div class="row">
            <h2 id={id} class="grow">
              {props.title}
            </h2>
            <Button kind="quiet" icon="close" label={t("close")} onClick={close} />
          </div>
          <UnsavedIn.Provider value={unsaved}>{props.children}</UnsavedIn.Provider>
        </div>
        <TapCover />
      </dialog>
      {leaving && (
        <SaveFirst change={leaving.change} onDrop={dropChange} onDone={() => setLeaving(undefined)} />
      )}
    </>
  );
}

function SaveFirst({ change, onDrop, onDone }: { change: Unsaved; onDrop: () => void; onDone: () => void }) {
  const choose = (action: () => void) => () => {
    onDone();
    action();
  };
  return (
    <Sheet title={t("unsaved")} onClose={onDone}>
      {change.problem && <p>{t("unsaved-problem", { first: change.problem })}</p>}
      <div class="fields">
        <Button onClick={choose(onDrop)}>{t("unsaved-drop")}</Button>
        <Button kind="primary" onClick={change.problem ? onDone : choose(change.save)}>
          {change.problem ? t("unsaved-edit") : t("unsaved-save")}
        </Button>
      </div>
    </Sheet>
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
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button kind={danger ? "danger" : "primary"} onClick={confirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
