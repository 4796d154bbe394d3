// What screens use of the journal in use.
import type { Journal, TableView } from "../engine/messages";
import { kept, type SetKept } from "../storage/kept";
import { afterChanges, current, journalOf, own } from "./session";
import { type Undoable, undoable } from "./undo";

export type { CardId } from "../engine/types";
export type { Label } from "./action";
export { day } from "./day";
export { useJournalCall } from "./lastAnswer";
export { current, session } from "./session";
export { record, recordAs, undo, undoEntry } from "./undo";
export { useWishes } from "./wishes";

export function journal(): Journal {
  return journalOf(current());
}

/** The journal for a tap to act on. It has every earlier tap, even one that a slow disk is still storing. */
export async function settledJournal(): Promise<Journal> {
  await afterChanges();
  return journal();
}

export function table(): TableView {
  return current().table;
}

/** Whether a pretend DS plays the game's part. */
export function practising(): boolean {
  return current().secret !== undefined;
}

/** Whether this is practice, the example or a link, where nothing that is entered is kept. */
export function inScratch(): boolean {
  return current().kind !== "own";
}

/** A saved setting of the session in use. Its changes are actions for Undo, and a profile's go into backups. */
export function useProfileDocument<Value extends object>(
  key: string,
  fallback: Value,
): [Value, Undoable<Value>] {
  return undoable(current(), key, fallback);
}

/** Like `useProfileDocument`, but always the player's own, even in practice. With no profile open it is fixed. */
export function useOwnDocument<Value extends object>(key: string, fallback: Value): [Value, Undoable<Value>] {
  return own.value ? undoable(own.value, key, fallback) : [fallback, async () => {}];
}

/** A side tool's saved document, with a history of its own for `<Undo tool={key} />`. */
export function useToolDocument<Value extends object>(
  key: string,
  fallback: Value,
): [Value, Undoable<Value>] {
  return undoable(key, key, fallback);
}

/** Work in progress that survives a reload and a change of tab, apart for each session. It needs no component. */
export function sessionState<Value>(key: string, fallback: Value): [Value, SetKept<Value>] {
  return kept(key, fallback, current().profile.id);
}
