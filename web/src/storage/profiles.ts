import { database, owned, type Profile, type StoredTable, type Writing, write } from "./db";
import { keep, recall } from "./local";

export const FIRST_PROFILE = "first";
export const FIRST_NAME = "My save";
export const LONGEST_NAME = 60;

/** Oldest first. A damaged one is listed too, so that it can be exported or deleted. */
export async function listProfiles(): Promise<Profile[]> {
  const { store } = (await database()).transaction("profiles");
  const [ids, profiles] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return profiles.map((profile, n) => ({
    ...profile,
    id: String(ids[n]),
    name: String(profile?.name ?? "Damaged"),
  }));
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

/** Store a profile under this name. If it is stored already, only the name changes. */
export function nameProfile(profile: Profile, name: string): Promise<unknown> {
  return write(async (tx) => {
    const store = tx.objectStore("profiles");
    return store.put({ ...((await store.get(profile.id)) ?? profile), name }, profile.id);
  });
}

export async function deleteProfileIn(tx: Writing, id: string): Promise<void> {
  await tx.objectStore("profiles").delete(id);
  for (const store of ["entries", "checkpoints", "documents"] as const)
    await tx.objectStore(store).delete(owned(id));
}

export async function readTable(id: string): Promise<StoredTable | undefined> {
  return (await database()).get("tables", id);
}

export function saveTable(id: string, table: StoredTable): Promise<unknown> {
  return write((tx) => tx.objectStore("tables").put(table, id));
}
