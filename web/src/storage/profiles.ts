import { owned, type Profile, read, type StoredTable, type Writing, write } from "./db";
import { blankProfile } from "./journal";
import { forgetKept } from "./kept";
import { keep, recall } from "./local";

export const FIRST_PROFILE = "first";
/** Names are stored in English, and more/profileName.ts words them. */
export const FIRST_NAME = "My save";
export const DAMAGED_NAME = "Damaged";

/** Why a profile has come beside another of its name. */
type Why = "new" | "restored" | "recovered";

export interface Listed extends Profile {
  /** Of its journal. */
  length: number;
  started?: Date;
}

/** Oldest first. A damaged one is listed too, so that it can be exported or deleted. */
export function listProfiles(): Promise<Listed[]> {
  return read(async (tx) => {
    const store = tx.objectStore("profiles");
    const [ids, profiles] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const listed = profiles.map(async (profile, n) => {
      const id = String(ids[n]);
      const last = await tx.objectStore("entries").openKeyCursor(owned(id), "prev");
      const time = /^p(\d{13})/.exec(id)?.[1];
      const started = time ? new Date(Number(time)) : undefined;
      return {
        ...profile,
        id,
        name: String(profile?.name ?? DAMAGED_NAME),
        length: last ? last.key[1] + 1 : 0,
        started,
      };
    });
    return Promise.all(listed);
  });
}

/** `name`, or else the first of "name (why)", "name (why 2)", … that none of the others has, in any case. */
export function freeName(name: string, others: (Profile | undefined)[], why: Why = "new"): string {
  const taken = new Set(others.map((other) => String(other?.name).toLowerCase()));
  let free = name;
  for (let n = 1; taken.has(free.toLowerCase()); n++) free = `${name} (${why}${n > 1 ? ` ${n}` : ""})`;
  return free;
}

export function lastUsedProfile(): unknown {
  return recall("profile");
}

export function markUsed(id: string): void {
  keep("profile", id);
}

/** Ids sort by age, after the first profile's. */
export function newProfileId(order = 0): string {
  return `p${Date.now() + order}-${Math.random().toString(36).slice(2, 8)}`;
}

/** Store those that are not stored yet, each under a `freeName`. */
export function storeProfiles(profiles: Profile[], why?: Why): Promise<void> {
  return write(async (tx) => {
    const store = tx.objectStore("profiles");
    for (const profile of profiles) {
      if (await store.getKey(profile.id)) continue;
      await store.put({ ...profile, name: freeName(profile.name, await store.getAll(), why) }, profile.id);
    }
  });
}

export function renameProfile({ id, table }: Profile, name: string): Promise<unknown> {
  return write(async (tx) => {
    const store = tx.objectStore("profiles");
    return store.put({ ...((await store.get(id)) ?? blankProfile(id, name, table)), name }, id);
  });
}

export async function deleteProfile(id: string): Promise<void> {
  await write((tx) => deleteProfileIn(tx, id));
  forgetKept(id);
}

export async function deleteProfileIn(tx: Writing, id: string): Promise<void> {
  await tx.objectStore("profiles").delete(id);
  for (const store of ["entries", "checkpoints", "documents"] as const)
    await tx.objectStore(store).delete(owned(id));
}

export function readTable(id: string): Promise<StoredTable | undefined> {
  return read((tx) => tx.objectStore("tables").get(id));
}

export function saveTable(id: string, table: StoredTable): Promise<unknown> {
  return write((tx) => tx.objectStore("tables").put(table, id));
}
