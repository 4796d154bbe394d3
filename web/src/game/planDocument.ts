// What the player has said of their game and their goal: the boosters on sale, their points, what to plan for.

import { type DecksDocument, PACK_PRICE, type PackEntry, type PlanDocument } from "../engine/messages";
import { say } from "../locales";
import { current, inScratch, type Label, record, table, useWishes } from "../session";
import { type Undoable, undoable } from "../session/undo";

export const PLAN = "#/plan";
export const BOOSTERS = `${PLAN}/boosters`;

export function everyBooster(): number[] {
  return table().boosters.map((_, index) => index);
}

export function planDocument(): [PlanDocument, Undoable<PlanDocument>] {
  const every = everyBooster();
  const prices = every.map(() => PACK_PRICE);
  const blank: PlanDocument = { wants: null, goal: "all", budget: null, unlocked: every, prices };
  const [stored, update] = undoable(current(), "plan", blank);
  // A pretend shop sells everything. An earlier release knew the boosters on sale only by some being left out.
  const on_sale_known = stored.on_sale_known ?? (inScratch() || stored.unlocked.length < every.length);
  return [{ ...stored, on_sale_known }, update];
}

export function changePlan(fields: Partial<PlanDocument>, label: Label): Promise<void> {
  return planDocument()[1]((before) => ({ ...before, ...fields }), label);
}

/** Here, so that the Shop can read the decks without loading the code that edits them. */
export function decksDocument() {
  return undoable<DecksDocument>(current(), "decks", { decks: [] });
}

/** The arguments that the engine's calls about wanted cards take, besides the journal. */
export function useGoal() {
  const { cards, copies } = useWishes();
  const decks = decksDocument()[0].decks.filter(({ building }) => building);
  return { settings: planDocument()[0], wishes: { cards, copies, decks } };
}

/** Record packs. A booster that was bought from is on sale, whatever the player said before. */
export async function recordPacks(...packs: PackEntry[]): Promise<void> {
  const [{ unlocked }, update] = planDocument();
  const selling = everyBooster().filter(
    (b) => unlocked.includes(b) || packs.some(({ booster }) => booster === b),
  );
  await Promise.all([
    record(...packs),
    selling.length > unlocked.length &&
      update((before) => ({ ...before, unlocked: selling, on_sale_known: true }), say("action-plan-pack")),
  ]);
}
