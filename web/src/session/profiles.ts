import { blankProfile } from "../storage/journal";
import { newProfileId, storeProfiles } from "../storage/profiles";
import { own, switchProfile } from "./session";

/** Store a new profile for a pack table, and use it. The one in use stays listed, even if it is still empty. */
export async function createProfile(name: string, table: string): Promise<void> {
  const made = blankProfile(newProfileId(), name, table);
  const inUse = own.peek()?.profile;
  await storeProfiles(inUse ? [inUse, made] : [made]);
  await switchProfile(made.id);
}
