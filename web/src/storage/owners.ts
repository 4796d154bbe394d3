// Whose a document is: a profile's, by its id, or one of these.
export const DEVICE = "";
/** The owner of the note that lets a restore be undone. It is in no backup. */
export const RESTORE = "restore:";
/** Starts the id of a practice, example or link. What it owns lasts only as long as the browser's tab. */
export const SCRATCH = "scratch:";

export function isProfile(owner: string): boolean {
  return owner !== DEVICE && owner !== RESTORE && !isScratch(owner);
}

export function isScratch(owner: string): boolean {
  return owner.startsWith(SCRATCH);
}
