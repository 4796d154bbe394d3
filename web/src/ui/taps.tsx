// One tap, one effect. For a moment after a tap, the spot that was tapped takes no other, whatever is drawn
// there by then. Every other spot stays live, so tapping different cards is as fast as the player is.
import { signal } from "@preact/signals";

const DOUBLE_TAP_MS = 350;
/** How far the second half of a double tap may land from the first, in pixels. */
const SLIP = 24;
const CONTROLS = "a, button, label, summary, [role=button], dialog";

interface Spot {
  left: number;
  top: number;
  width: number;
  height: number;
}

const covered = signal<Spot | undefined>(undefined);
let last: (Spot & { at: number }) | undefined;
let isRepeat = false;
let uncover: ReturnType<typeof setTimeout> | undefined;
let gestures = 0;
let typingIn: EventTarget | null = null;

/** Names what the player is doing now: one tap, one press of Enter, or one spell of typing in a field. */
export function gesture(): string {
  return `${performance.timeOrigin} ${gestures}`;
}

/** Guard the whole page. A control inside `data-repeat`, such as a stepper, takes every tap. */
export function guardTaps(): void {
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  addEventListener("input", onInput, true);
}

/** Lies over the spot just tapped, so that a field or a menu that appears there is not opened either. */
export function TapCover() {
  const spot = covered.value;
  if (!spot) return null;
  const style = Object.fromEntries(Object.entries(spot).map(([side, pixels]) => [side, `${pixels}px`]));
  return <div class="tap-cover" aria-hidden="true" style={style} onMouseDown={(e) => e.preventDefault()} />;
}

// Judged by the events' own times, since a busy page hears of both taps late.
function onPress({ clientX, clientY, timeStamp }: PointerEvent): void {
  const within = (offset: number, size: number) => offset >= 0 && offset <= size;
  isRepeat =
    !!last &&
    timeStamp - last.at < DOUBLE_TAP_MS &&
    within(clientX - last.left, last.width) &&
    within(clientY - last.top, last.height);
}

function onClick(event: MouseEvent): void {
  const byPointer = event.detail > 0;
  if (byPointer && isRepeat) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  beginGesture(null);
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const isBackdrop = control === event.target;
  if (!byPointer || !control || control.closest("[data-repeat]")) return;
  if (control instanceof HTMLDialogElement && !isBackdrop) return;
  const box = (control instanceof HTMLDialogElement ? undefined : control)?.getBoundingClientRect();
  const left = Math.max(event.clientX - SLIP, box?.left ?? 0);
  const top = Math.max(event.clientY - SLIP, box?.top ?? 0);
  const width = Math.min(event.clientX + SLIP, box?.right ?? innerWidth) - left;
  const height = Math.min(event.clientY + SLIP, box?.bottom ?? innerHeight) - top;
  last = { left, top, width, height, at: event.timeStamp };
  covered.value = { left, top, width, height };
  clearTimeout(uncover);
  uncover = setTimeout(() => {
    covered.value = undefined;
  }, DOUBLE_TAP_MS);
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
  if (!event.repeat) {
    beginGesture(null);
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onInput({ target }: Event): void {
  if (target !== typingIn || target instanceof HTMLSelectElement) beginGesture(target);
}

function beginGesture(field: EventTarget | null): void {
  gestures++;
  typingIn = field;
}
