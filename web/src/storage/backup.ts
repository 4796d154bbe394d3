// The whole database as one file, and back. Exporting needs no Python, so it works when little else does.
import type { IDBPDatabase } from "idb";
import type { Backup, BackupPreview } from "../engine/messages";
import type { Entry } from "../session/types";
import { anyDatabase, database, FORMAT, owned, type Profile, STORES, Unreadable, write } from "./db";
import { documents } from "./documents";
import { blankProfile } from "./journal";
import { DEVICE, RESTORE } from "./owners";
import { deleteProfileIn, newProfileId } from "./profiles";

export interface RestoreNote {
  profiles: string[];
  /** The device's documents that were replaced; null where there was none. */
  documents: Record<string, unknown>;
  active: string;
}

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
    const tx = (await database()).transaction([...STORES]);
    const ids = new Set(await tx.objectStore("profiles").getAllKeys());
    // Entries that have lost their profile record are exported too.
    for (const [id] of await tx.objectStore("entries").getAllKeys()) ids.add(id);
    for (const id of ids) {
      const profile = (await tx.objectStore("profiles").get(id)) ?? blankProfile(id, "Damaged", "");
      const stored = await tx.objectStore("entries").getAll(owned(id));
      const mine = id === inUse?.profile.id;
      add(mine ? inUse.profile : profile, id, mine ? [...stored, ...inUse.unsaved] : stored);
      const table = await tx.objectStore("tables").get(String(profile.table));
      if (table) backup.tables = { ...backup.tables, [profile.table]: table.file };
    }
  } catch (error) {
    if (error instanceof Unreadable) return { text: await rawDump(), complete };
    complete = !inUse?.base;
  }
  if (inUse && backup.active === undefined) add(inUse.profile, inUse.profile.id, inUse.entries);
  return { text: JSON.stringify(backup), complete };
}

/** Add a backup's profiles beside those here, and return the id of the one that it had in use. */
export function restore(preview: BackupPreview, withSettings: boolean, active: string): Promise<string> {
  const { backup } = preview;
  return write(async (tx) => {
    const docs = tx.objectStore("documents");
    const note: RestoreNote = { profiles: [], documents: {}, active };
    const names = new Set((await tx.objectStore("profiles").getAll()).map((profile) => profile?.name));
    for (const [n, file] of backup.profiles.entries()) {
      const id = newProfileId(n);
      const name = names.has(file.name) ? `${file.name} (restored)` : file.name;
      const checkpoint = preview.profiles[n]?.checkpoint;
      note.profiles.push(id);
      await tx.objectStore("profiles").add(blankProfile(id, name, file.table), id);
      await Promise.all(
        file.entries.map((entry, position) => tx.objectStore("entries").add(entry, [id, position])),
      );
      if (checkpoint) await tx.objectStore("checkpoints").add(checkpoint[1], [id, checkpoint[0]]);
      for (const [key, value] of Object.entries(file.documents ?? {})) await docs.add(value, [id, key]);
    }
    for (const [id, file] of Object.entries(backup.tables ?? {})) {
      if (!(await tx.objectStore("tables").getKey(id))) await tx.objectStore("tables").add({ file }, id);
    }
    for (const [key, value] of Object.entries(withSettings ? (backup.documents ?? {}) : {})) {
      note.documents[key] = (await docs.get([DEVICE, key])) ?? null;
      await docs.put(value, [DEVICE, key]);
    }
    await docs.put(note, [RESTORE, "note"]);
    return note.profiles[backup.active ?? 0] ?? note.profiles[0] ?? active;
  });
}

export function undoRestore(note: RestoreNote): Promise<void> {
  return write(async (tx) => {
    const docs = tx.objectStore("documents");
    for (const id of note.profiles) await deleteProfileIn(tx, id);
    for (const [key, value] of Object.entries(note.documents)) {
      await (value === null ? docs.delete([DEVICE, key]) : docs.put(value, [DEVICE, key]));
    }
    await docs.delete([RESTORE, "note"]);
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
