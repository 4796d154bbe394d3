import type { TradedCard } from "../../engine/messages";
import { type CardId, useWishes } from "../../session";
import { Button } from "../../ui";
import { go } from "../../ui/router";
import { cardName } from "../facts";
import { PLAN } from "../planDocument";

/** For each price that a booster holds, a button that adds one more copy to the wanted cards. */
export function PlanSpares({ prices }: { prices: TradedCard[] }) {
  const wishes = useWishes();
  const plan = async (card: CardId, owned: number) => {
    await wishes.want(card, Math.max(wishes.copiesOf(card), owned + 1), `planning a spare ${cardName(card)}`);
    go(PLAN);
  };
  if (!prices.some((price) => price.card)) return null;
  return (
    <div class="stack">
      {prices.map(
        ({ card, copies }) =>
          card && (
            <Button key={card.join()} icon="plan" onClick={() => plan(card, copies)}>
              {["Plan for", "Plan a spare"][copies] ?? "Plan one more"} {cardName(card)}
            </Button>
          ),
      )}
    </div>
  );
}
