// The whole database as one file. Exporting needs no Python, so it works when little else does.
import type { IDBPDatabase } from "idb";
import { type Backup, FORMAT } from "../engine/messages";
import type { Entry } from "../engine/types";
import { anyDatabase, owned, type Profile, read, Unreadable } from "./db";
import { documents } from "./documents";
import { blankProfile } from "./journal";
import { DEVICE } from "./owners";
import { DAMAGED_NAME } from "./profiles";

/** The profile in use, as this tab has it. `unsaved` entries are the last of `entries`, or all after `base`. */
interface InUse {
  profile: Profile;
  base: number;
  entries: Entry[];
  unsaved: Entry[];
}

/** `complete` is false if the database could not be read and earlier days are missing from the file. */
export async function exportAll(inUse: InUse | undefined): Promise<{ text: string; complete: boolean }> {
  const docs = documents.peek();
  const backup: Backup = {
    app: "packseer",
    format: FORMAT,
    profiles: [],
    documents: docs[DEVICE] ?? {},
    tables: {},
  };
  const add = ({ name, table, format }: Profile, id: string, entries: unknown[]) => {
    if (id === inUse?.profile.id) backup.active = backup.profiles.length;
    if (format > backup.format) backup.format = format;
    backup.profiles.push({ name: String(name), table: String(table), entries, documents: docs[id] ?? {} });
  };
  let complete = true;
  try {
    for (const { id, profile, entries, table } of await readProfiles()) {
      const mine = id === inUse?.profile.id;
      add(mine ? inUse.profile : profile, id, mine ? [...entries, ...inUse.unsaved] : entries);
      if (table) backup.tables = { ...backup.tables, [profile.table]: table.file };
    }
  } catch (error) {
    if (error instanceof Unreadable) return { text: await rawDump(), complete };
    complete = !inUse?.base;
  }
  if (inUse && backup.active === undefined) add(inUse.profile, inUse.profile.id, inUse.entries);
  return { text: JSON.stringify(backup), complete };
}

function readProfiles() {
  return read(async (tx) => {
    const ids = new Set(await tx.objectStore("profiles").getAllKeys());
    // Entries that have lost their profile record are exported too.
    for (const [id] of await tx.objectStore("entries").getAllKeys()) ids.add(id);
    return Promise.all(
      [...ids].map(async (id) => {
        const profile = (await tx.objectStore("profiles").get(id)) ?? blankProfile(id, DAMAGED_NAME, "");
        const entries = await tx.objectStore("entries").getAll(owned(id));
        return { id, profile, entries, table: await tx.objectStore("tables").get(String(profile.table)) };
      }),
    );
  });
}

/** A database in a layout that this release does not know, key by key. */
async function rawDump(): Promise<string> {
  const db = (await anyDatabase()) as unknown as IDBPDatabase;
  const stores: Record<string, unknown> = {};
  for (const name of db.objectStoreNames) {
    stores[name] = { keys: await db.getAllKeys(name), values: await db.getAll(name) };
  }
  return JSON.stringify({ app: "packseer", format: db.version, stores });
}
