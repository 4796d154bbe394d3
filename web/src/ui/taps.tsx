// One tap, one effect. For a moment after a tap, the spot that was tapped takes no other, whatever is drawn
// there by then. Every other spot stays live, so tapping different cards is as fast as the player is.
import { signal } from "@preact/signals";
import { isInside, type Spot, spotAround } from "./spot";

const DOUBLE_TAP_MS = 350;
/** Longer than a slow double tap, and shorter than buying the next pack on the DS. */
const HOLD_MS = 1000;
const SAFARI_COMPOSING = 229;
const COVER = "tap-cover";
const CONTROLS = "a, button, label, summary, [role=button], dialog";

const covered = signal<Spot | undefined>(undefined);
let last: (Spot & { at: number; ms: number }) | undefined;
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

/** Guard the spot just tapped for longer. For a tap that records something, and brings its like under the finger. */
export function holdSpot(): void {
  if (last && performance.now() - last.at < DOUBLE_TAP_MS) cover({ ...last, ms: HOLD_MS });
}

/**
 * Lies over the spot just tapped, so that a field or a menu that appears there is not opened either.
 * A sheet is drawn above the page, and so has its own.
 */
export function TapCover() {
  const spot = covered.value;
  if (!spot) return null;
  // A pixel wider all round, since browsers round a tap's position either way.
  const box = { left: spot.left - 1, top: spot.top - 1, width: spot.width + 2, height: spot.height + 2 };
  const style = Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, `${pixels}px`]));
  return <div class={COVER} aria-hidden="true" style={style} onMouseDown={(e) => e.preventDefault()} />;
}

// Judged by the events' own times, since a busy page hears of both taps late.
function onPress({ clientX, clientY, timeStamp }: PointerEvent): void {
  isRepeat = !!last && timeStamp - last.at < last.ms && isInside(last, clientX, clientY);
}

function onClick(event: MouseEvent): void {
  const byPointer = event.detail > 0;
  if (byPointer && isRepeat) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  if (isCover(event.target)) {
    passOn(event);
    return;
  }
  beginGesture(null);
  const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const isBackdrop = control === event.target;
  if (!byPointer || !control || control.closest("[data-repeat]")) return;
  if (control instanceof HTMLDialogElement && !isBackdrop) return;
  const edges = (control instanceof HTMLDialogElement ? undefined : control)?.getBoundingClientRect();
  const spot = spotAround(event.clientX, event.clientY, edges ?? new DOMRect(0, 0, innerWidth, innerHeight));
  cover({ ...spot, at: event.timeStamp, ms: DOUBLE_TAP_MS });
}

function cover(spot: NonNullable<typeof last>): void {
  last = spot;
  covered.value = spot;
  clearTimeout(uncover);
  uncover = setTimeout(() => {
    covered.value = undefined;
  }, spot.ms);
}

function isCover(target: EventTarget | null): boolean {
  return target instanceof Element && target.classList.contains(COVER);
}

/** A tap on the cover that is no repeat: it is on the very edge, or a busy page is late to lift the cover. */
function passOn(event: MouseEvent): void {
  event.stopImmediatePropagation();
  const below = document.elementsFromPoint(event.clientX, event.clientY).find((element) => !isCover(element));
  below?.dispatchEvent(new MouseEvent("click", event));
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
  // This Enter confirms text that is being composed, as in Japanese. It is not for the page.
  if (event.isComposing || event.keyCode === SAFARI_COMPOSING) {
    event.stopImmediatePropagation();
    return;
  }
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

export function beginGesture(field: EventTarget | null): void {
  gestures++;
  typingIn = field;
}
