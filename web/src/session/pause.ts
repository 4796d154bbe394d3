// Whether so long has passed that the player may no longer be where the journal left them.
import type { Entry } from "../engine/types";
import { kept } from "../storage/kept";
import { now } from "../ui/now";
import { current, lengthOf, type Session } from "./session";

const PAUSE_MS = 30 * 60_000;
/** These say where the player is. A pack does not: it may be the last one of an earlier evening. */
const PLACING: Entry["kind"][] = ["visit", "day", "save", "reset"];

/** `from` is the journal's length once the last pause was answered. */
const lastSeen = ({ profile }: Session) => kept("last-seen", { at: 0, from: 0 }, profile.id);

/**
 * A journal that was restored, or made by an earlier release, has no time, and so counts as paused.
 * Undoing the answer brings the question back.
 */
export function isPaused(of: Session = current()): boolean {
  const [{ at, from }] = lastSeen(of);
  return of.kind === "own" && (now.value - at > PAUSE_MS || lengthOf(of) < from);
}

export function stillHere(): void {
  lastSeen(current())[1]({ at: Date.now(), from: 0 });
}

/** `entries` are being added to the journal. */
export function noteActivity(before: Session, entries: Entry[]): void {
  const [seen, see] = lastSeen(before);
  if (!isPaused(before)) see({ ...seen, at: Date.now() });
  else if (entries.some(({ kind }) => PLACING.includes(kind))) {
    see({ at: Date.now(), from: lengthOf(before) + entries.length });
  }
}
