// Saved settings: small JSON values that belong to the device or to one profile, and go into the backup.
import { signal } from "@preact/signals";
import { describeFailure, type Profile, read, storageProblem, type Writing, write } from "./db";
import { DEVICE, isScratch } from "./owners";

export type Update<Value> = (next: Value | ((before: Value) => Value)) => Promise<void>;

/** By owner, then key. */
export const documents = signal<Record<string, Record<string, unknown>>>({});
/** Documents that are newer in memory than on disk, and the writes to each still under way. */
const ahead = new Map<string, { profile?: Profile; key: string; writes: number; failed: boolean }>();

export async function loadDocuments(): Promise<void> {
  const [keys, values] = await read((tx) => {
    const store = tx.objectStore("documents");
    return Promise.all([store.getAllKeys(), store.getAll()]);
  });
  const before = documents.peek();
  const loaded = Object.fromEntries(Object.entries(before).filter(([owner]) => isScratch(owner)));
  const put = (owner: string, key: string, value: unknown) => {
    loaded[owner] = { ...loaded[owner], [key]: value };
  };
  for (const [n, [owner, key]] of keys.entries()) put(owner, key, values[n]);
  for (const { profile: { id = DEVICE } = {}, key } of ahead.values()) put(id, key, before[id]?.[key]);
  if (JSON.stringify(loaded) !== JSON.stringify(before)) documents.value = loaded;
}

export function hasUnsavedDocuments(): boolean {
  return [...ahead.values()].some(({ failed }) => failed);
}

/** Try again to store documents whose write failed. Rejects if that fails too. */
export async function flushDocuments(): Promise<void> {
  for (const [id, { profile, key, failed }] of ahead) {
    if (!failed) continue;
    await write((tx) => putIn(tx, profile, key, documents.peek()[profile?.id ?? DEVICE]?.[key]));
    ahead.delete(id);
  }
}

/** Change a profile's document, or else the device's. `documents` has the change before this returns. */
export async function changeDocument<Value>(
  key: string,
  fallback: Value,
  next: Parameters<Update<Value>>[0],
  profile?: Profile,
): Promise<void> {
  const owner = profile?.id ?? DEVICE;
  const change = (before: unknown) => (next instanceof Function ? next((before ?? fallback) as Value) : next);
  const shown = change(documents.peek()[owner]?.[key]);
  show(owner, key, shown);
  if (isScratch(owner)) return;
  const id = `${owner}/${key}`;
  const state = ahead.get(id) ?? { profile, key, writes: 0, failed: false };
  ahead.set(id, state);
  state.writes++;
  try {
    const stored = await write(async (tx) => {
      const before = await tx.objectStore("documents").get([owner, key]);
      const value = state.failed ? shown : change(before);
      await putIn(tx, profile, key, value);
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

/** A profile exists from its first write of any kind. */
async function putIn(tx: Writing, profile: Profile | undefined, key: string, value: unknown): Promise<void> {
  const profiles = tx.objectStore("profiles");
  if (profile && !(await profiles.getKey(profile.id))) await profiles.put(profile, profile.id);
  await tx.objectStore("documents").put(value, [profile?.id ?? DEVICE, key]);
}

function show(owner: string, key: string, value: unknown): void {
  const all = documents.peek();
  documents.value = { ...all, [owner]: { ...all[owner], [key]: value } };
}
