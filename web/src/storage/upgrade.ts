// What format 1 left in other places than today's. Each step does nothing once it has been done.
import { owned, read } from "./db";
import { blankProfile } from "./journal";
import { kept } from "./kept";
import { keep, recall } from "./local";
import { isProfile } from "./owners";
import { FIRST_NAME, storeProfiles } from "./profiles";

/** Stars and settings could be stored with no profile to hold them. Give each such owner its profile. */
export async function adoptOrphans(table: string): Promise<void> {
  const orphans = await read(async (tx) => {
    const profiles = await tx.objectStore("profiles").getAllKeys();
    const owners = new Set((await tx.objectStore("documents").getAllKeys()).map(([owner]) => owner));
    const unknown = [...owners].filter((owner) => isProfile(owner) && !profiles.includes(owner));
    // A journal that has lost its profile is damaged instead: its pack table is not known.
    const journals = await Promise.all(unknown.map((id) => tx.objectStore("entries").count(owned(id))));
    return unknown.filter((_, n) => !journals[n]);
  });
  if (orphans.length)
    await storeProfiles(
      orphans.map((id) => blankProfile(id, FIRST_NAME, table)),
      "recovered",
    );
}

/** There was one half-entered pack for the device, whose `at` began with its profile's id. */
export function moveDraft(): void {
  const draft = recall("draft") as { at?: unknown } | null;
  if (typeof draft?.at !== "string") return;
  const [owner, ...place] = draft.at.split(" ");
  const [, set] = kept<unknown>("draft", null, owner);
  set({ ...draft, at: place.join(" ") });
  keep("draft", null);
}
