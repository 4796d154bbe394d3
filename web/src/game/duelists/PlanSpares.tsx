import type { TradedCard } from "../../engine/messages";
import { say, t } from "../../locales";
import { type CardId, useWishes } from "../../session";
import { Button } from "../../ui";
import { goFromHere } from "../../ui/router";
import { PLAN } from "../planDocument";

/** For each price that a booster holds, a button that adds one more copy to the wanted cards. */
export function PlanSpares({ prices }: { prices: TradedCard[] }) {
  const wishes = useWishes();
  const go = goFromHere();
  const plan = async (card: CardId, owned: number) => {
    await wishes.want(card, Math.max(wishes.copiesOf(card), owned + 1), say("action-plan-spare", { card }));
    go(PLAN);
  };
  if (!prices.some((price) => price.card)) return null;
  return (
    <div class="stack">
      {prices.map(
        ({ card, copies }) =>
          card && (
            <Button key={card.join()} icon="plan" onClick={() => plan(card, copies)}>
              {t("trade-plan", { card, count: copies })}
            </Button>
          ),
      )}
    </div>
  );
}
