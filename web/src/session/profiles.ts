import { blankProfile } from "../storage/journal";
import { nameProfile, newProfileId } from "../storage/profiles";
import { switchProfile } from "./session";

/** Store a new profile for a pack table, and use it. */
export async function createProfile(name: string, table: string): Promise<void> {
  const id = newProfileId();
  await nameProfile(blankProfile(id, name, table), name);
  await switchProfile(id);
}
