// Adding a backup's profiles to this device, and taking them away again.
import type { BackupPreview } from "../engine/messages";
import { owned, type Profile, type Writing, write } from "./db";
import { blankProfile } from "./journal";
import { forgetKept, kept } from "./kept";
import { DEVICE, RESTORE } from "./owners";
import { deleteProfileIn, freeName, newProfileId } from "./profiles";

type Documents = Record<string, unknown>;

export interface RestoreNote {
  profiles: string[];
  /** The device's documents that were replaced; null where there was none. */
  documents: Documents;
  active: string;
  /** The documents that it brought, by owner, to tell whether they have changed. Format 1 has none. */
  brought?: Record<string, Documents>;
}

/** What undoing a restore would take away. Whatever the player has changed since then stays. */
export interface Reversible {
  profiles: Profile[];
  played: Profile[];
  /** Keys of the device's documents. */
  settings: string[];
}

/** Add a backup's profiles beside those here, and return the id of the one that it had in use. */
export async function restore(
  preview: BackupPreview,
  withSettings: boolean,
  active: string,
): Promise<string> {
  const { backup } = preview;
  const settings = withSettings ? (backup.documents ?? {}) : {};
  const inUse = await write(async (tx) => {
    const docs = tx.objectStore("documents");
    const note: Required<RestoreNote> = {
      profiles: [],
      documents: {},
      active,
      brought: { [DEVICE]: settings },
    };
    for (const [n, file] of backup.profiles.entries()) {
      const id = newProfileId(n);
      const name = freeName(file.name, await tx.objectStore("profiles").getAll(), "restored");
      const checkpoint = preview.profiles[n]?.checkpoint;
      note.profiles.push(id);
      note.brought[id] = file.documents ?? {};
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
    for (const [key, value] of Object.entries(settings)) {
      note.documents[key] = (await docs.get([DEVICE, key])) ?? null;
      await docs.put(value, [DEVICE, key]);
    }
    await docs.put(note, [RESTORE, "note"]);
    return note.profiles[backup.active ?? 0] ?? note.profiles[0] ?? active;
  });
  forgetHistories(Object.keys(settings));
  return inUse;
}

export function reversible(
  note: RestoreNote,
  stored: Profile[],
  documents: Record<string, Documents>,
): Reversible {
  const asBrought = (owner: string, key: string) =>
    !note.brought || JSON.stringify(documents[owner]?.[key]) === JSON.stringify(note.brought[owner]?.[key]);
  const added = stored.filter(({ id }) => note.profiles.includes(id));
  const profiles = added.filter(
    ({ id, revision }) => !revision && Object.keys(documents[id] ?? {}).every((key) => asBrought(id, key)),
  );
  const played = added.filter((profile) => !profiles.includes(profile));
  return { profiles, played, settings: Object.keys(note.documents).filter((key) => asBrought(DEVICE, key)) };
}

/** Take away what is `reversible` as the database stands now, since another tab may have played on. */
export async function undoRestore(note: RestoreNote): Promise<void> {
  const { profiles, settings } = await write(async (tx) => {
    const owners = [DEVICE, ...note.profiles];
    const documents = await Promise.all(owners.map(async (owner) => [owner, await documentsIn(tx, owner)]));
    const going = reversible(note, await tx.objectStore("profiles").getAll(), Object.fromEntries(documents));
    const docs = tx.objectStore("documents");
    for (const { id } of going.profiles) await deleteProfileIn(tx, id);
    for (const key of going.settings) {
      const before = note.documents[key];
      await (before === null ? docs.delete([DEVICE, key]) : docs.put(before, [DEVICE, key]));
    }
    await docs.delete([RESTORE, "note"]);
    return going;
  });
  for (const { id } of profiles) forgetKept(id);
  forgetHistories(settings);
}

async function documentsIn(tx: Writing, owner: string): Promise<Documents> {
  const store = tx.objectStore("documents");
  const [keys, values] = await Promise.all([store.getAllKeys(owned(owner)), store.getAll(owned(owner))]);
  return Object.fromEntries(keys.map(([, key], n) => [key, values[n]]));
}

/** A side tool's Undo must not put back pieces of a document that has been replaced. */
function forgetHistories(keys: string[]): void {
  for (const key of keys) kept<unknown>(`undo/${key}`, null)[1](null);
}
