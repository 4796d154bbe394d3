import type { DisplayDocument } from "../engine/messages";
import { session, useOwnDocument } from "../session";

/** The "Show details" setting: seeds, percentages, proofs and routes. Whoever opens a seed's address wants them. */
export function useDetails(): [boolean, (on: boolean) => Promise<void>] {
  const [{ details }, update] = useOwnDocument<DisplayDocument>("display", { details: false });
  return [!!details || session.value?.kind === "seed", (on) => update({ details: on }, null)];
}
