import type { TradedCard } from "../../engine/messages";
import { usePlanCopies } from "../../game/plan/document";
import { Button } from "../../ui";
import { cardName } from "../facts";

/** For each price that a booster holds, a button that plans a copy to trade. */
export function PlanSpares({ prices }: { prices: TradedCard[] }) {
  const planCopies = usePlanCopies();
  if (!prices.some((price) => price.card)) return null;
  return (
    <div class="stack">
      {prices.map(
        ({ card, copies, with_spare }) =>
          card && (
            <Button key={card.join()} icon="plan" onClick={() => planCopies(card, with_spare)}>
              {copies > 1 ? "Plan one more" : "Plan a spare"} {cardName(card)}
            </Button>
          ),
      )}
    </div>
  );
}
