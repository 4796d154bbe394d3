// Points against patience: the two ways to buy a long list.
import type { PlanDocument, Way } from "../engine/messages";
import { changePlan } from "../game/planDocument";
import { Button, counted, Segmented } from "../ui";
import css from "./plan.module.css";

const name = (fewer: boolean) => (fewer ? "Fewer exchanges" : "Fewest points");

export function Ways({ ways, settings }: { ways: readonly Way[]; settings: PlanDocument }) {
  if (settings.one_at_a_time) {
    return (
      <>
        <p class="small">Your game opened an exchange in another order, so each step is now a single pack.</p>
        <Button onClick={() => changePlan({ one_at_a_time: false }, "trying exchanges again")}>
          Try exchanges again
        </Button>
      </>
    );
  }
  return (
    <div class={css.ways}>
      <Segmented
        label="How to buy"
        value={Number(!!settings.fewer_exchanges)}
        options={ways.map(({ fewer_exchanges, packs, exchanges }) => [
          Number(fewer_exchanges),
          `${name(fewer_exchanges)}\n${counted(packs, "pack")}\n${counted(exchanges, "exchange")}`,
        ])}
        onChange={(fewer) => changePlan({ fewer_exchanges: !!fewer }, `choosing “${name(!!fewer)}”`)}
        hint="An exchange is several packs of one box, bought in one go."
      />
    </div>
  );
}
