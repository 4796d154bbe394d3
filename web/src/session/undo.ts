// What the player did, in order, so that Undo and Redo can walk through it.
// There is one history for each session, and one for each side tool. It survives a reload.

import { call, engineStatus } from "../engine/bridge";
import type { Entry } from "../engine/types";
import { say, t } from "../locales";
import { changeDocument, documents, type Update } from "../storage/documents";
import { kept } from "../storage/kept";
import { DEVICE } from "../storage/owners";
import { toast } from "../ui";
import { gesture, holdSpot } from "../ui/taps";
import {
  type Action,
  difference,
  type Fields,
  hasEffect,
  joined,
  type Label,
  latest,
  swapped,
} from "./action";
import { noteActivity } from "./pause";
import { add, current, drop, inTurn, lengthOf, load, type Session, sessionOf } from "./session";

interface History {
  done: Action[];
  undone: Action[];
}

/** Whose history: a session's, or that of the side tool whose document has this key. */
export type Scope = Session | string;

/** A label completes "Took back …". Null marks a change that the app made by itself, which Undo passes over. */
export type Undoable<Value> = (next: Parameters<Update<Value>>[0], label?: Label | null) => Promise<void>;

/** Add entries to the journal. The screen changes only once they are stored, or storage has refused them. */
export function record(...entries: Entry[]): Promise<void> {
  return recordAs(undefined, ...entries);
}

/** `record`, with the words that complete "Took back …". */
export function recordAs(label: Label | undefined, ...entries: Entry[]): Promise<void> {
  const [scope, during] = [current(), gesture()];
  // The next pack, or the next day's button, is drawn where this one was.
  if (entries.some(({ kind }) => kind === "pack" || kind === "day")) holdSpot();
  noteActivity(scope, entries);
  return inTurn(async () => {
    if (!entries.length || !(await add(scope.profile, entries))) return;
    note(scope, { gesture: during, label, count: entries.length, length: length(scope), changes: [] });
  });
}

/** A document of a session or a side tool, and a way to change it that Undo can reverse. */
export function undoable<Value extends object>(
  scope: Scope,
  key: string,
  fallback: Value,
): [Value, Undoable<Value>] {
  const read = (all: typeof documents.value) => (all[ownerOf(scope)]?.[key] ?? fallback) as Value;
  const update: Undoable<Value> = async (next, label = say("action-settings", { kind: key })) => {
    const [before, during] = [read(documents.peek()), gesture()];
    const stored = changeDocument(key, fallback, next, profileOf(scope));
    const change = difference(key, before as Fields, read(documents.peek()) as Fields);
    if (change && label !== null) {
      // In turn, so that it is noted after entries that were tapped first and are still being stored.
      inTurn(async () =>
        note(scope, { gesture: during, label, count: 0, length: length(scope), changes: [change] }),
      );
    }
    await stored;
  };
  return [read(documents.value), update];
}

export function canUndo(scope: Scope): boolean {
  return history(scope)[0].done.length > 0 || (typeof scope !== "string" && lengthOf(scope) > scope.floor);
}

export function canRedo(scope: Scope): boolean {
  const next = history(scope)[0].undone.at(-1);
  return !!next && next.length - next.count === length(scope);
}

/** Reverse the player's last action, and say which it was. */
export function undo(scope: Scope = current()): Promise<void> {
  return inTurn(async () => {
    if (!isOpen(scope)) return;
    const [{ done }, setHistory] = history(scope);
    const action = done.at(-1);
    // Entries from a restore, or older than the history, go one at a time.
    if (!action || action.length < length(scope)) return takeBackEntry(scope);
    if (action.length > length(scope)) return catchUp(scope);
    const entries = action.count && typeof scope !== "string" ? await drop(scope.profile, action.count) : [];
    if (!entries) return;
    setHistory(({ undone }) => ({ done: done.slice(0, -1), undone: [...undone, { ...action, entries }] }));
    await Promise.all(action.changes.map(({ key, before, after }) => replace(scope, key, after, before)));
    announce("took-back", scope, { ...action, entries });
  });
}

/** Do again what Undo last reversed. */
export function redo(scope: Scope = current()): Promise<void> {
  return inTurn(async () => {
    const [{ undone }, setHistory] = history(scope);
    const next = undone.at(-1);
    if (!next || !isOpen(scope) || !canRedo(scope)) return;
    const { entries = [], ...action } = next;
    if (entries.length && typeof scope !== "string" && !(await add(scope.profile, entries))) return;
    const again = { ...action, gesture: "", length: length(scope) };
    setHistory(({ done }) => ({ done: [...done, again], undone: undone.slice(0, -1) }));
    await Promise.all(action.changes.map(({ key, before, after }) => replace(scope, key, before, after)));
    announce("put-back", scope, next);
  });
}

/** Drop the journal's last entry, and leave stars and settings as they are. */
export function undoEntry(): Promise<void> {
  const scope = current();
  return inTurn(async () => (isOpen(scope) ? takeBackEntry(scope) : undefined));
}

async function takeBackEntry(scope: Scope): Promise<void> {
  const end = length(scope);
  const entries = typeof scope !== "string" && end > scope.floor && (await drop(scope.profile, 1));
  if (!entries) return;
  const shortened = (action: Action) =>
    action.length < end ? action : { ...action, length: end - 1, count: Math.max(0, action.count - 1) };
  const action = { gesture: "", count: 1, length: end, changes: [], entries };
  history(scope)[1](({ done, undone }) => ({
    done: done.map(shortened).filter(hasEffect),
    undone: latest([...undone, action]),
  }));
  announce("took-back", scope, action);
}

/** The history speaks of entries that this tab has not seen. If they are not stored either, forget them. */
async function catchUp(scope: Scope): Promise<void> {
  await load();
  if (!isOpen(scope)) return;
  history(scope)[1](({ done }) => ({
    done: done.filter((each) => each.length <= length(scope)),
    undone: [],
  }));
  toast(t("other-tab-day"));
}

function note(scope: Scope, action: Action): void {
  if (!isOpen(scope)) return;
  history(scope)[1](({ done }) => {
    const last = done.at(-1);
    const joins = last?.gesture === action.gesture && last.length === action.length - action.count;
    const actions = joins ? [...done.slice(0, -1), joined(last, action)] : [...done, action];
    return { done: latest(actions.filter(hasEffect)), undone: [] };
  });
}

/** Other fields stay, so that what the app has learned since is not undone with them. */
function replace(scope: Scope, key: string, from: Fields, to: Fields): Promise<void> {
  return changeDocument<Fields>(key, {}, (now) => swapped(now, from, to), profileOf(scope));
}

async function announce(
  verb: "took-back" | "put-back",
  scope: Scope,
  { label, entries = [] }: Action,
): Promise<void> {
  const vague = say("action-unnamed");
  const table = profileOf(scope)?.table;
  const canName = !label && table && engineStatus.peek().state === "ready";
  const named = canName ? await call("undo.describe", { table, entries }).catch(() => vague) : vague;
  toast(t(verb, { first: label ?? named }));
}

function history(scope: Scope) {
  const key = typeof scope === "string" ? `undo/${scope}` : "undo";
  return kept<History>(key, { done: [], undone: [] }, ownerOf(scope));
}

function profileOf(scope: Scope) {
  return typeof scope === "string" ? undefined : scope.profile;
}

function ownerOf(scope: Scope): string {
  return profileOf(scope)?.id ?? DEVICE;
}

/** False once the player has moved to another profile, or has left that practice. */
function isOpen(scope: Scope): boolean {
  return typeof scope === "string" || !!sessionOf(scope.profile);
}

function length(scope: Scope): number {
  const now = typeof scope !== "string" && sessionOf(scope.profile);
  return now ? lengthOf(now) : 0;
}
