// Work in progress that outlives a reload and a change of tab. It is written at once, and is in no backup.
import { type Signal, signal } from "@preact/signals";
import { forget, keep, recall } from "./local";
import { DEVICE, isScratch } from "./owners";

export type SetKept<Value> = (next: Value | ((before: Value) => Value)) => void;

const cells = new Map<string, Signal<unknown>>();

/** A JSON value kept for the device or for one profile, and a way to change it. Null brings back `fallback`. */
export function kept<Value>(key: string, fallback: Value, owner = DEVICE): [Value, SetKept<Value>] {
  const name = prefix(owner) + key;
  const cell = cells.get(name) ?? signal(recall(name, isScratch(owner)));
  cells.set(name, cell);
  const set: SetKept<Value> = (next) => {
    const value = next instanceof Function ? next((cell.peek() ?? fallback) as Value) : next;
    keep(name, value ?? null, isScratch(owner));
    cell.value = value;
  };
  return [(cell.value ?? fallback) as Value, set];
}

export function forgetKept(owner: string): void {
  forget(prefix(owner), isScratch(owner));
  for (const name of cells.keys()) if (name.startsWith(prefix(owner))) cells.delete(name);
}

addEventListener("storage", ({ key }) => {
  const name = key?.slice(key.indexOf(".") + 1) ?? "";
  const cell = cells.get(name);
  if (cell) cell.value = recall(name);
});

function prefix(owner: string): string {
  return `kept/${owner}/`;
}
