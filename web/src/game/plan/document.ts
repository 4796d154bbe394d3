// The Plan tab's saved settings, which other screens add to.
import { go } from "../../app/router";
import { PACK_PRICE, type PlanDocument, type PlanWant } from "../../engine/messages";
import { type CardId, table, useProfileDocument } from "../../session";
import { cardName } from "../CardName";

export const PLAN = "#/plan";

export function usePlanDocument() {
  const { boosters } = table();
  return useProfileDocument<PlanDocument>("plan", {
    wants: null,
    goal: "all",
    budget: null,
    unlocked: boosters.map((_, index) => index),
    prices: boosters.map(() => PACK_PRICE),
  });
}

export function isFor([booster, position]: CardId) {
  return (want: PlanWant) => want.booster === booster && want.position === position;
}

/** The settings, wanting this many copies of a card in all. */
export function wanting(before: PlanDocument, card: CardId, copies: number): PlanDocument {
  const wants = before.wants ?? [];
  const want = { booster: card[0], position: card[1], copies };
  return {
    ...before,
    wants: wants.some(isFor(card))
      ? wants.map((each) => (isFor(card)(each) ? want : each))
      : [...wants, want],
    left_out: (before.left_out ?? []).filter((other) => !isFor(other)(want)),
  };
}

/** Open the Plan tab, wanting at least this many copies of a card in all. Undo takes it back. */
export function usePlanCopies(): (card: CardId, copies: number) => Promise<void> {
  const [, update] = usePlanDocument();
  return async (card, copies) => {
    await update(
      (before) => {
        const asked = before.wants?.find(isFor(card))?.copies ?? 0;
        return { ...wanting(before, card, Math.max(asked, copies)), goal: "all" };
      },
      `planning a spare ${cardName(card)}`,
    );
    go(PLAN);
  };
}
