// The part of the screen that a tap has just used.

/** How far the second half of a double tap may land from the first, in pixels. */
const SLIP = 24;

/** In whole pixels. Its right and bottom edges lie outside it, as an element's do. */
export interface Spot {
  left: number;
  top: number;
  width: number;
  height: number;
}

type Edges = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

/** The spot around a tap, cut to the control that was tapped, so that its neighbours stay live. */
export function spotAround(x: number, y: number, control: Edges): Spot {
  const left = Math.ceil(Math.max(x - SLIP, control.left));
  const top = Math.ceil(Math.max(y - SLIP, control.top));
  const width = Math.floor(Math.min(x + SLIP, control.right)) - left;
  const height = Math.floor(Math.min(y + SLIP, control.bottom)) - top;
  return { left, top, width, height };
}

export function isInside({ left, top, width, height }: Spot, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}
