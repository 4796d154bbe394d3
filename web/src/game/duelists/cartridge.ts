// What the player has said about their cartridge and their place in the story.
import { type DuelistsDocument, USUAL_LEVEL } from "../../engine/messages";
import { type Label, useProfileDocument } from "../../session";

export const DUELISTS = "#/duelists";

/** The start of the story, so that nothing is given away. */
const USUAL: DuelistsDocument = { region: "pal", level: USUAL_LEVEL, seen: [], stage: 0 };

export function duelistAddress(name: string): string {
  return `${DUELISTS}/${encodeURIComponent(name)}`;
}

/** `change` takes the words that complete Undo's "Took back …". */
export function useCartridge() {
  const [settings, update] = useProfileDocument("duelists", USUAL);
  const change = (fields: Partial<DuelistsDocument>, label: Label) =>
    update((before) => ({ ...before, ...fields }), label);
  return { settings, region: settings.region, change };
}
