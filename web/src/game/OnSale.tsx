import { say, t } from "../locales";
import { Button } from "../ui";
import { Asking } from "./Ask";
import { BOOSTERS, changePlan, everyBooster, planDocument } from "./planDocument";
import { setAside } from "./setAside";

const ON_SALE = "on-sale";

export function mustAskOnSale(): boolean {
  return !planDocument()[0].on_sale_known && !setAside().has(ON_SALE);
}

/** Asked once, by whichever screen first names a pack to buy. */
export function OnSale() {
  const every = everyBooster();
  const answer = (count: number) =>
    changePlan({ unlocked: every.slice(0, count), on_sale_known: true }, say("action-plan-on-sale"));
  return (
    <Asking id={ON_SALE} text={t("plan-on-sale")}>
      <div class="counts">
        {every.map((last) => (
          <Button
            key={last}
            label={
              last === every.at(-1)
                ? t("plan-on-sale-all", { count: last + 1 })
                : t("plan-on-sale-first", { count: last + 1, booster: last })
            }
            onClick={() => answer(last + 1)}
          >
            {last + 1}
          </Button>
        ))}
      </div>
      <Button kind="quiet" href={BOOSTERS}>
        {t("plan-on-sale-by-name")}
      </Button>
    </Asking>
  );
}
