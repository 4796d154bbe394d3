// One step of Undo: what a gesture added to the journal, and what it changed in documents.
import type { Message } from "../engine/messages";
import type { Entry } from "../engine/types";

const DEPTH = 60;
/** In characters of JSON. A history shares a few megabytes with all else that is kept. */
const ROOM = 400_000;

/** It is stored, so it is a message and not its wording. Side tools and earlier releases give plain English. */
export type Label = Message | string;

export type Fields = Record<string, unknown>;

/** The top-level fields of a document that an action changed. One that a side lacks was not there. */
interface Change {
  key: string;
  before: Fields;
  after: Fields;
}

/** All that one gesture did. */
export interface Action {
  gesture: string;
  /** Completes "Took back …". Without one, the engine names the entries. */
  label?: Label;
  /** How many entries it added, and the journal's length once it had. */
  count: number;
  length: number;
  changes: Change[];
  /** The entries themselves, while it is undone. */
  entries?: Entry[];
}

/** Typing a number and then mending it to what it was leaves nothing to undo. */
export function hasEffect({ count, changes }: Action): boolean {
  return count > 0 || changes.some(({ key, before, after }) => difference(key, before, after));
}

/** As many of the last actions as there is room for, and at least one. */
export function latest(actions: Action[]): Action[] {
  const last = actions.slice(-DEPTH);
  let size = 0;
  const tooOld = last.findLastIndex((action) => {
    size += JSON.stringify(action).length;
    return size > ROOM;
  });
  return last.slice(Math.min(tooOld + 1, last.length - 1));
}

export function joined(first: Action, second: Action): Action {
  const changes = [...first.changes];
  for (const { key, before, after } of second.changes) {
    const at = changes.findIndex((change) => change.key === key);
    const earlier = changes[at];
    if (!earlier) changes.push({ key, before, after });
    else
      changes[at] = {
        key,
        before: swapped(before, earlier.after, earlier.before),
        after: swapped(earlier.after, before, after),
      };
  }
  // Entries say more about what happened than the settings that went with them.
  const { label } = first.count || !second.count ? first : second;
  return { ...second, label, count: first.count + second.count, changes };
}

export function difference(key: string, before: Fields, after: Fields): Change | undefined {
  const differs = ([name]: [string, unknown]) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  const [was, is] = [Object.entries(before).filter(differs), Object.entries(after).filter(differs)];
  if (!was.length && !is.length) return undefined;
  return { key, before: Object.fromEntries(was), after: Object.fromEntries(is) };
}

export function swapped(fields: Fields, from: Fields, to: Fields): Fields {
  return { ...Object.fromEntries(Object.entries(fields).filter(([name]) => !(name in from))), ...to };
}
