// The journal in use: the player's own, or a scratch one that lasts only as long as the browser's tab.

import { computed, effect, signal } from "@preact/signals";
import type { Journal, TableView } from "../engine/messages";
import type { Entry } from "../engine/types";
import { Failure, say, t } from "../locales";
import { describeFailure, onOutsideChange, type Profile, storageProblem, Unreadable } from "../storage/db";
import { documents, flushDocuments, hasUnsavedDocuments, loadDocuments } from "../storage/documents";
import { append, Behind, blankProfile, dropLast, readTail, type Tail } from "../storage/journal";
import { forgetKept } from "../storage/kept";
import { keep, recall } from "../storage/local";
import { SCRATCH } from "../storage/owners";
import {
  FIRST_NAME,
  FIRST_PROFILE,
  lastUsedProfile,
  listProfiles,
  markUsed,
  newProfileId,
} from "../storage/profiles";
import { adoptOrphans, moveDraft } from "../storage/upgrade";
import { toast } from "../ui";
import { builtInTable, findTable } from "./tables";

export interface Session extends Tail {
  kind: "own" | "practice" | "example" | "seed" | "link";
  table: TableView;
  /** The last of `entries`, which storage refused. They are tried again with every new entry. */
  unsaved: Entry[];
  /** Entries that came with a scratch session, and cannot be undone. */
  floor: number;
  /** What the pretend DS makes its seeds from, if there is one. */
  secret?: number;
  /** The address that a seed or a link came from, so that coming back to it does not start over. */
  address?: string;
}

/** Why the player's own journal cannot be opened. It is left untouched. */
export interface Blocked {
  cause: "unreadable" | "table" | "site";
  error: Error;
  tail?: Tail;
}

export const own = signal<Session | undefined>(undefined);
export const blocked = signal<Blocked | undefined>(undefined);
export const scratch = signal<Session | undefined>(undefined);
export const session = computed(() => scratch.value ?? own.value);
/** True while an entry is on its way to storage. */
export const saving = signal(false);

let profileId: unknown = lastUsedProfile();
let queue: Promise<unknown> = Promise.resolve();

/** The session, for screens that the app shows only once there is one. */
export function current(): Session {
  if (!session.value) throw new Error(t("no-journal"));
  return session.value;
}

/** The argument that engine calls take. */
export function journalOf({ table, checkpoint, entries }: Session): Journal {
  return { table: table.id, checkpoint, entries };
}

export function lengthOf({ base, entries }: Session): number {
  return base + entries.length;
}

/** Open the profile last used, and the scratch session that this tab was in before a reload. */
export async function openSession(): Promise<void> {
  moveDraft();
  onOutsideChange(reload);
  addEventListener(
    "beforeunload",
    (event) => (own.peek()?.unsaved.length || hasUnsavedDocuments()) && event.preventDefault(),
  );
  await reload();
  // After the profile in use is settled, so that an adopted one cannot take its place.
  inTurn(async () => adoptOrphans((await builtInTable()).id)).catch(() => {});
  await resumeScratch();
  effect(() => {
    const now = scratch.value;
    const left = now && { ...now, table: undefined, documents: documents.value[now.profile.id] };
    keep("scratch", left ?? null, true);
  });
}

/** Read the profile in use again, with the settings. */
export function reload(): Promise<void> {
  return inTurn(load);
}

export function switchProfile(id: string): Promise<void> {
  return inTurn(async () => {
    if (own.peek()?.unsaved.length) throw new Error(t("entries-not-stored"));
    profileId = id;
    markUsed(id);
    leaveScratch();
    await load();
  });
}

export function openScratch(start: Pick<Session, "kind" | "table" | "entries" | "secret" | "address">): void {
  const profile = blankProfile(SCRATCH + newProfileId(), start.kind, start.table.id);
  const before = scratch.peek();
  scratch.value = { ...start, profile, base: 0, checkpoint: null, unsaved: [], floor: start.entries.length };
  if (before) forgetKept(before.profile.id);
}

export function leaveScratch(): void {
  const before = scratch.peek();
  scratch.value = undefined;
  if (before) forgetKept(before.profile.id);
}

async function resumeScratch(): Promise<void> {
  const left = recall("scratch", true) as (Session & { documents?: Record<string, unknown> }) | null;
  const table = left && (await findTable(left.profile.table).catch(() => undefined));
  if (!table) return;
  const { documents: its = {}, ...rest } = left;
  documents.value = { ...documents.peek(), [left.profile.id]: its };
  scratch.value = { ...rest, table };
}

/** The session that has this profile, as it stands now. The player's own stays open behind a scratch one. */
export function sessionOf({ id }: Profile): Session | undefined {
  return [scratch.value, own.value].find((open) => open?.profile.id === id);
}

/** Add entries to a session's journal, and say whether it has them now. Call it `inTurn`. */
export async function add(profile: Profile, entries: Entry[]): Promise<boolean> {
  const now = sessionOf(profile);
  if (now?.kind === "own") return store(entries);
  if (now) scratch.value = { ...now, entries: [...now.entries, ...entries] };
  return !!now;
}

/** Try again to store whatever is only in memory. */
export function retryStorage(): Promise<void> {
  return inTurn(async () => void (await store([])));
}

/** Remove the last entries of a session's journal, and return them unless that was refused. Call it `inTurn`. */
export async function drop(profile: Profile, count: number): Promise<Entry[] | undefined> {
  const now = sessionOf(profile);
  if (!now) return undefined;
  const target = now.kind === "own" ? own : scratch;
  if (target === scratch || now.unsaved.length >= count) {
    target.value = { ...now, entries: now.entries.slice(0, -count), unsaved: now.unsaved.slice(0, -count) };
    return now.entries.slice(-count);
  }
  try {
    const [dropped, tail] = await dropLast(now.profile, count - now.unsaved.length);
    own.value = { ...now, ...tail, unsaved: [] };
    return [...dropped, ...now.unsaved];
  } catch (error) {
    await refused(error);
    return undefined;
  }
}

/** Changes run one at a time, in the order of the taps. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = queue.then(work);
  queue = turn.catch(() => {});
  return turn;
}

/** Wait for the changes that are under way. Never call it `inTurn`, where it would wait for itself. */
export async function afterChanges(): Promise<void> {
  await queue;
}

async function store(entries: Entry[]): Promise<boolean> {
  const now = own.peek();
  if (!now) return false;
  const unsaved = [...now.unsaved, ...entries];
  saving.value = true;
  try {
    if (unsaved.length) own.value = { ...now, ...(await append(now.profile, unsaved)), unsaved: [] };
    await flushDocuments();
    storageProblem.value = undefined;
    return true;
  } catch (error) {
    const kept = !(error instanceof Behind) || now.unsaved.length > 0;
    if (kept && own.peek() === now) own.value = { ...now, entries: [...now.entries, ...entries], unsaved };
    await refused(error);
    return kept;
  } finally {
    saving.value = false;
  }
}

async function refused(error: unknown): Promise<void> {
  if (error instanceof Behind && !own.peek()?.unsaved.length) {
    toast(t("other-tab-day"));
    return load();
  }
  storageProblem.value = error instanceof Behind ? say("other-tab-profile") : describeFailure(error);
}

/** `reload`, for work that is already `inTurn`. */
export async function load(): Promise<void> {
  if (own.peek()?.unsaved.length) return;
  try {
    const [builtIn] = await Promise.all([builtInTable(), loadDocuments().catch(() => {})]);
    const tail = await loadTail(builtIn);
    if (!tail) return;
    const table = await findTable(tail.profile.table);
    if (!table) return block({ cause: "table", error: new Failure(say("profile-of-other-table")), tail });
    const loaded: Session = { ...tail, kind: "own", table, unsaved: [], floor: 0 };
    const identity = (s?: Session) => JSON.stringify([s?.profile, s?.base]);
    if (identity(loaded) !== identity(own.peek())) own.value = loaded;
    blocked.value = undefined;
  } catch (error) {
    block({ cause: error instanceof Unreadable ? "unreadable" : "site", error: error as Error });
  }
}

async function loadTail(builtIn: TableView): Promise<Tail | undefined> {
  const first = blankProfile(FIRST_PROFILE, FIRST_NAME, builtIn.id);
  try {
    const profiles = await listProfiles();
    const { id } = profiles.find((profile) => profile.id === profileId) ?? profiles[0] ?? first;
    if (profileId !== id) markUsed(id);
    profileId = id;
    return await readTail({ ...first, id });
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    storageProblem.value = describeFailure(error);
    // What is on screen stays. With nothing there yet, play goes on in memory, in a profile of its own.
    if (own.peek()) return undefined;
    profileId = `p${Date.now()}`;
    return { profile: { ...first, id: String(profileId) }, base: 0, checkpoint: null, entries: [] };
  }
}

function block(why: Blocked): void {
  blocked.value = why;
  own.value = undefined;
}
