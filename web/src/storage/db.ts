// The IndexedDB database. Its layout is a stored format: see docs/formats.md.
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { TableView } from "../engine/messages";

export const FORMAT = 1;
/** The layout of the stores. What they hold has a format of its own, which each profile states. */
const VERSION = 1;
export const STORES = ["profiles", "entries", "checkpoints", "documents", "tables"] as const;
const NAME = "packseer";
const OPEN_TIMEOUT_MS = 5000;

export interface Profile {
  id: string;
  name: string;
  format: number;
  /** The id of the pack table that the journal was made with. */
  table: string;
  /** Goes up with every change to the journal, so that a tab can tell that it is behind. */
  revision: number;
}

export interface StoredTable {
  /** The user's file, as base64. */
  file: string;
  /** Kept so that the Shop needs no Python to list the cards. */
  view?: TableView;
}

interface Schema extends DBSchema {
  profiles: { key: string; value: Profile };
  entries: { key: [profile: string, position: number]; value: unknown };
  checkpoints: { key: [profile: string, length: number]; value: string };
  documents: { key: [owner: string, key: string]; value: unknown };
  tables: { key: string; value: StoredTable };
}

export type Database = IDBPDatabase<Schema>;

/** The stored data is from a later release, or is not as any release left it. It must not be written to. */
export class Unreadable extends Error {}

/** Why the latest change is only in memory, if it is. */
export const storageProblem = signal<string | undefined>(undefined);

let opening: Promise<Database> | undefined;

/** The database, whatever its version. */
export function anyDatabase(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

export async function database(): Promise<Database> {
  const db = await anyDatabase();
  if (db.version > VERSION)
    throw new Unreadable("Your data was saved by a newer Packseer. Update to open it.");
  if (!STORES.every((store) => db.objectStoreNames.contains(store))) {
    throw new Unreadable("Part of the stored data is missing.");
  }
  return db;
}

/** Run writes as one transaction. It resolves once they are on disk; if anything fails, nothing is written. */
export async function write<Result>(work: (tx: Writing) => Promise<Result>): Promise<Result> {
  const tx = begin(await database());
  try {
    const [result] = await Promise.all([work(tx), tx.done]);
    others.postMessage(null);
    return result;
  } catch (error) {
    tx.done.catch(() => {});
    try {
      tx.abort();
    } catch {
      // It had aborted already.
    }
    throw error;
  }
}

export type Writing = ReturnType<typeof begin>;

/** Every key that starts with this owner, from `from` on. */
export function owned(owner: string, from: number = Number.NEGATIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([owner, from], [owner, []]);
}

export function describeFailure(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  const full = error instanceof Error && error.name === "QuotaExceededError";
  return full ? "This device's storage is full." : "This browser's storage is unavailable.";
}

const others = new BroadcastChannel(NAME);

/** Call `refresh` when another tab has written, or may have while this one slept. */
export function onOutsideChange(refresh: () => void): void {
  others.addEventListener("message", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

function begin(db: Database) {
  return db.transaction([...STORES], "readwrite", { durability: "strict" });
}

async function open(): Promise<Database> {
  const forget = () => {
    opening?.then((db) => db.close());
    opening = undefined;
  };
  // With no version named, a newer database opens too, so that it can be exported.
  const opened = openDB<Schema>(NAME, undefined, {
    upgrade(db) {
      for (const store of STORES) db.createObjectStore(store);
    },
    blocking: forget,
    terminated: forget,
  });
  const late = new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, new Error("timed out")));
  return Promise.race([opened, late]);
}
