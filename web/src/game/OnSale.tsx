import { Button } from "../ui";
import { Asking } from "./Ask";
import { boosterName } from "./CardName";
import { BOOSTERS, changePlan, everyBooster, planDocument } from "./planDocument";
import { setAside } from "./setAside";

const ON_SALE = "on-sale";
export const ON_SALE_CHANGE = "the change to the boosters on sale";

export function mustAskOnSale(): boolean {
  return !planDocument()[0].on_sale_known && !setAside().has(ON_SALE);
}

/** Asked once, by whichever screen first names a pack to buy. */
export function OnSale() {
  const every = everyBooster();
  const answer = (count: number) =>
    changePlan({ unlocked: every.slice(0, count), on_sale_known: true }, ON_SALE_CHANGE);
  return (
    <Asking id={ON_SALE} text="How many boosters does your shop sell?">
      <div class="counts">
        {every.map((last) => (
          <Button
            key={last}
            label={
              last === every.at(-1) ? `All ${last + 1}` : `The first ${last + 1}, up to ${boosterName(last)}`
            }
            onClick={() => answer(last + 1)}
          >
            {last + 1}
          </Button>
        ))}
      </div>
      <Button kind="quiet" href={BOOSTERS}>
        Choose them by name
      </Button>
    </Asking>
  );
}
