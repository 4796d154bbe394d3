import { useEffect, useState } from "preact/hooks";
import { own } from "../session/session";
import { type Listed, listProfiles } from "../storage/profiles";

/** The stored profiles, with the one in use even if it is not stored yet; and a way to list them again. */
export function useProfiles(): [Listed[], () => Promise<void>] {
  const [stored, setStored] = useState<Listed[]>([]);
  const inUse = own.value?.profile;
  // Storage that cannot be read is reported on every screen already.
  const refresh = () => listProfiles().then(setStored, () => {});
  useEffect(() => void refresh(), [inUse]);
  return [
    inUse && !stored.some(({ id }) => id === inUse.id) ? [{ ...inUse, length: 0 }, ...stored] : stored,
    refresh,
  ];
}
