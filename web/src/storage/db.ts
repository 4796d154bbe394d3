// The IndexedDB database. Its layout is a stored format: see docs/formats.md.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Message, TableView } from "../engine/messages";
import { Failure, say } from "../locales";

/** The layout of the stores. What they hold has a format of its own, which each profile states. */
const VERSION = 1;
export const STORES = ["profiles", "entries", "checkpoints", "documents", "tables"] as const;
const NAME = "packseer";
const OPEN_TIMEOUT_MS = 5000;
const CONNECTION_LOST = ["InvalidStateError", "UnknownError"];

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
export class Unreadable extends Failure {}

/** Why the latest change is only in memory, if it is. */
export const storageProblem = signal<Message | undefined>(undefined);

let opening: Promise<Database> | undefined;
let writes = 0;

/** The database, whatever its version. */
export function anyDatabase(): Promise<Database> {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function database(): Promise<Database> {
  const db = await anyDatabase();
  if (db.version > VERSION) throw new Unreadable(say("storage-newer"));
  if (!STORES.every((store) => db.objectStoreNames.contains(store))) {
    throw new Unreadable(say("storage-part-missing"));
  }
  return db;
}

/** Run reads as one transaction. */
export function read<Result>(work: (tx: Reading) => Promise<Result>): Promise<Result> {
  return connected((db) => work(db.transaction(STORES)));
}

/**
 * Run writes as one transaction. It resolves once they are on disk; if anything fails, nothing is written.
 * `work` may be run twice, so it must change nothing but the database.
 */
export function write<Result>(work: (tx: Writing) => Promise<Result>): Promise<Result> {
  countWrites(1);
  return connected(async (db) => {
    const tx = db.transaction(STORES, "readwrite", { durability: "strict" });
    try {
      const [result] = await Promise.all([work(tx), tx.done]);
      others.postMessage(null);
      protect();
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
  }).finally(() => countWrites(-1));
}

/** Tests wait on this before a reload, since a setting shows a moment before it is on disk. */
function countWrites(change: number): void {
  writes += change;
  document.documentElement.toggleAttribute("data-storing", writes > 0);
}

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;
export type Reading = IDBPTransaction<Schema, typeof STORES, IDBTransactionMode>;

/** Every key that starts with this owner, from `from` on. */
export function owned(owner: string, from: number = Number.NEGATIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([owner, from], [owner, []]);
}

export function describeFailure(error: unknown): Message {
  if (error instanceof Unreadable) return error.words;
  const full = error instanceof Error && error.name === "QuotaExceededError";
  return full ? say("storage-full") : say("storage-off");
}

const others = new BroadcastChannel(NAME);

/** Call `refresh` when another tab has written, or may have while this one slept. */
export function onOutsideChange(refresh: () => void): void {
  others.addEventListener("message", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** iOS may close the connection while the app is in the background, and says so only when it is next used. */
async function connected<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
  const used = anyDatabase();
  await used;
  try {
    return await work(await database());
  } catch (error) {
    if (!CONNECTION_LOST.includes((error as Error)?.name)) throw error;
    if (opening === used) disconnect();
    return work(await database());
  }
}

function disconnect(): void {
  opening?.then((db) => db.close());
  opening = undefined;
}

let asked = false;

/** Ask the browser not to evict our data, once there is some. */
function protect(): void {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

async function open(): Promise<Database> {
  // With no version named, a newer database opens too, so that it can be exported.
  const opened = openDB<Schema>(NAME, undefined, {
    upgrade(db) {
      for (const store of STORES) db.createObjectStore(store);
    },
    blocking: disconnect,
    terminated: disconnect,
  });
  const late = new Promise<never>((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS, new Error("timed out")));
  return Promise.race([opened, late]);
}
