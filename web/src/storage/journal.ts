// A profile's journal: only ever appended to, or shortened from its end.

import { FORMAT, POINTING_KINDS } from "../engine/messages";
import type { Entry } from "../engine/types";
import { say } from "../locales";
import { owned, type Profile, type Reading, read, Unreadable, type Writing, write } from "./db";

const KEPT_CHECKPOINTS = 8;

/** A journal from its latest checkpoint, which stands for the first `base` entries. */
export interface Tail {
  profile: Profile;
  base: number;
  checkpoint: string | null;
  entries: Entry[];
}

/** Another tab changed the journal, so a change made from what this one shows is not safe. */
export class Behind extends Error {}

/** A profile that is not stored until its first entry or document is. */
export function blankProfile(id: string, name: string, table: string): Profile {
  return { id, name, table, format: FORMAT, revision: 0 };
}

export function readTail(blank: Profile): Promise<Tail> {
  return read((tx) => tailIn(tx, blank));
}

/** The entries that a tail's checkpoint stands for. */
export function readHead({ profile, base }: Tail): Promise<Entry[]> {
  if (!base) return Promise.resolve([]);
  return read((tx) => tx.objectStore("entries").getAll(owned(profile.id), base)) as Promise<Entry[]>;
}

/** Entries land after whatever another tab has added, unless they point at entries that it may have changed. */
export function append(seen: Profile, entries: Entry[]): Promise<Tail> {
  return write(async (tx) => {
    const tail = await tailIn(tx, seen);
    const pointing = entries.some((entry) => POINTING_KINDS.some((kind) => kind === entry.kind));
    if (tail.profile.table !== seen.table || (pointing && tail.profile.revision !== seen.revision))
      throw new Behind();
    const length = tail.base + tail.entries.length;
    for (const [n, entry] of entries.entries())
      await tx.objectStore("entries").add(entry, [seen.id, length + n]);
    return { ...tail, profile: await revise(tx, tail.profile), entries: [...tail.entries, ...entries] };
  });
}

/** Remove the last `count` entries, and return them with what is left. */
export function dropLast(seen: Profile, count: number): Promise<[Entry[], Tail]> {
  return write(async (tx) => {
    const tail = await tailIn(tx, seen);
    if (tail.profile.revision !== seen.revision) throw new Behind();
    const left = tail.base + tail.entries.length - count;
    const dropped = (await tx.objectStore("entries").getAll(owned(seen.id, left))) as Entry[];
    await tx.objectStore("entries").delete(owned(seen.id, left));
    await tx.objectStore("checkpoints").delete(owned(seen.id, left + 1));
    return [dropped, await tailIn(tx, await revise(tx, tail.profile))];
  });
}

export function saveCheckpoint(seen: Profile, length: number, checkpoint: string): Promise<void> {
  return write(async (tx) => {
    if ((await tx.objectStore("profiles").get(seen.id))?.revision !== seen.revision) return;
    const store = tx.objectStore("checkpoints");
    await store.put(checkpoint, [seen.id, length]);
    for (const key of (await store.getAllKeys(owned(seen.id))).slice(0, -KEPT_CHECKPOINTS))
      await store.delete(key);
  });
}

export function dropCheckpoints(profile: Profile): Promise<void> {
  return write((tx) => tx.objectStore("checkpoints").delete(owned(profile.id)));
}

async function revise(tx: Writing, profile: Profile): Promise<Profile> {
  const revised = { ...profile, format: FORMAT, revision: profile.revision + 1 };
  await tx.objectStore("profiles").put(revised, profile.id);
  return revised;
}

async function tailIn(tx: Reading, blank: Profile): Promise<Tail> {
  const [stored, latest, last] = await Promise.all([
    tx.objectStore("profiles").get(blank.id),
    tx.objectStore("checkpoints").openCursor(owned(blank.id), "prev"),
    tx.objectStore("entries").openKeyCursor(owned(blank.id), "prev"),
  ]);
  if (stored && stored.format > FORMAT) {
    throw new Unreadable(say("profile-newer"));
  }
  const base = latest?.key[1] ?? 0;
  const entries = (await tx.objectStore("entries").getAll(owned(blank.id, base))) as Entry[];
  const length = last ? last.key[1] + 1 : 0;
  const sound = stored ? isSound(stored) : !length;
  if (
    !sound ||
    base + entries.length !== length ||
    entries.some((entry) => typeof entry?.kind !== "string")
  ) {
    throw new Unreadable(say("journal-damaged"));
  }
  return { profile: stored ?? blank, base, checkpoint: latest?.value ?? null, entries };
}

function isSound({ id, name, table, revision, format }: Profile): boolean {
  return (
    [id, name, table].every((text) => typeof text === "string") && [revision, format].every(Number.isInteger)
  );
}
