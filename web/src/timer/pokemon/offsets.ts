// What else a run missed, as the workbench's link gives it: `off=seconds.1,advances.-2`.
import type { Offsets } from "../../engine/messages";

const OFFSET = /\b(seconds|timer0|advances|ivs)\.(-?\d{1,10})/g;

export function offsetsIn(query: URLSearchParams): Offsets {
  const pairs = [...(query.get("off") ?? "").matchAll(OFFSET)];
  return Object.fromEntries(pairs.map(([, name, number]) => [name, Number(number)]));
}
