import { createContext } from "preact";

/** A form's change that is not saved yet. */
export interface Unsaved {
  /** Why it cannot be saved as it is. */
  problem: string | undefined;
  save(): void;
}

/** Where a form leaves its unsaved change, so that the sheet around it can ask before it closes. */
export const UnsavedIn = createContext<{ current: Unsaved | undefined } | undefined>(undefined);
