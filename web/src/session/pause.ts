// Whether so long has passed that the player may no longer be where the journal left them.
import type { Entry } from "../engine/types";
import { kept } from "../storage/kept";
import { now } from "../ui/now";
import { current, type Session } from "./session";

const PAUSE_MS = 30 * 60_000;
/** These say where the player is. A pack does not: it may be the last one of an earlier evening. */
const PLACING: Entry["kind"][] = ["visit", "day", "save", "reset"];

const lastSeen = ({ profile }: Session) => kept("last-seen", 0, profile.id);

/** A journal that was restored, or made by an earlier release, has no time, and so counts as paused. */
export function isPaused(of: Session = current()): boolean {
  return of.kind === "own" && now.value - lastSeen(of)[0] > PAUSE_MS;
}

export function endPause(of: Session = current()): void {
  lastSeen(of)[1](Date.now());
}

/** Entries were recorded just now. */
export function noteActivity(of: Session, entries: Entry[]): void {
  if (!isPaused(of) || entries.some(({ kind }) => PLACING.includes(kind))) endPause(of);
}
