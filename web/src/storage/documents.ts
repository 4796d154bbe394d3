// Saved settings: small JSON values that belong to the device or to one profile, and go into the backup.
import { signal } from "@preact/signals";
import { database, describeFailure, storageProblem, write } from "./db";

export const DEVICE = "";
/** Documents whose owner starts with this are never stored: they belong to practice or a link. */
export const SCRATCH = "scratch:";

export type Update<Value> = (next: Value | ((before: Value) => Value)) => Promise<void>;

/** By owner, then key. */
export const documents = signal<Record<string, Record<string, unknown>>>({});
/** Documents that are newer in memory than on disk, and the writes to each still under way. */
const ahead = new Map<string, { owner: string; key: string; writes: number; failed: boolean }>();

/**
 * A saved value and a way to change it. The screen changes at once.
 * Pass a function to build on the stored value, so that two tabs do not undo each other.
 */
export function useDocument<Value>(key: string, fallback: Value, owner = DEVICE): [Value, Update<Value>] {
  const value = (documents.value[owner]?.[key] ?? fallback) as Value;
  return [value, (next) => update(owner, key, fallback, next)];
}

export async function loadDocuments(): Promise<void> {
  const { store } = (await database()).transaction("documents");
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const before = documents.peek();
  const loaded = Object.fromEntries(Object.entries(before).filter(([owner]) => owner.startsWith(SCRATCH)));
  const put = (owner: string, key: string, value: unknown) => {
    loaded[owner] = { ...loaded[owner], [key]: value };
  };
  for (const [n, [owner, key]] of keys.entries()) put(owner, key, values[n]);
  for (const { owner, key } of ahead.values()) put(owner, key, before[owner]?.[key]);
  if (JSON.stringify(loaded) !== JSON.stringify(before)) documents.value = loaded;
}

/** Try again to store documents whose write failed. Rejects if that fails too. */
export async function flushDocuments(): Promise<void> {
  for (const [id, { owner, key, failed }] of ahead) {
    if (!failed) continue;
    await write((tx) => tx.objectStore("documents").put(documents.peek()[owner]?.[key], [owner, key]));
    ahead.delete(id);
  }
}

async function update<Value>(
  owner: string,
  key: string,
  fallback: Value,
  next: Parameters<Update<Value>>[0],
) {
  const change = (before: unknown) => (next instanceof Function ? next((before ?? fallback) as Value) : next);
  const shown = change(documents.peek()[owner]?.[key]);
  show(owner, key, shown);
  if (owner.startsWith(SCRATCH)) return;
  const id = `${owner}/${key}`;
  const state = ahead.get(id) ?? { owner, key, writes: 0, failed: false };
  ahead.set(id, state);
  state.writes++;
  try {
    const stored = await write(async (tx) => {
      const store = tx.objectStore("documents");
      const before = await store.get([owner, key]);
      const value = state.failed ? shown : change(before);
      await store.put(value, [owner, key]);
      return value;
    });
    state.failed = false;
    if (state.writes === 1 && JSON.stringify(stored) !== JSON.stringify(shown)) show(owner, key, stored);
  } catch (error) {
    state.failed = true;
    storageProblem.value = describeFailure(error);
  }
  if (--state.writes === 0 && !state.failed) ahead.delete(id);
}

function show(owner: string, key: string, value: unknown): void {
  const all = documents.peek();
  documents.value = { ...all, [owner]: { ...all[owner], [key]: value } };
}
