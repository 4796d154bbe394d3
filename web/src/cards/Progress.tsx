import type { Ownership } from "../engine/types";
import type { AnyCard } from "../game/facts";
import type { Collection } from "../game/holdings";
import { figure, Meter } from "../ui";
import css from "./cards.module.css";

/** The share of these cards that is owned, and the counts in words. */
export function progress(collection: Collection, cards: readonly AnyCard[]) {
  const states = cards.map(collection.ownership);
  const count = (wanted: Ownership) => states.filter((state) => state === wanted).length;
  const others = (["missing", "unknown"] as const).filter(count);
  return {
    share: count("owned") / cards.length,
    owned: `${figure(count("owned"))} of ${figure(cards.length)}`,
    rest: others
      .map((state) => `${figure(count(state))} ${state === "unknown" ? "not marked" : state}`)
      .join(", "),
  };
}

export function Progress({ collection, cards }: { collection: Collection; cards: readonly AnyCard[] }) {
  const { share, owned, rest } = progress(collection, cards);
  return (
    <div class={`stack ${css.progress}`}>
      <p class="row">
        <strong class={`grow ${css.total}`}>{owned} owned</strong> <span class="small muted">{rest}</span>
      </p>
      <Meter value={share} label="Cards owned" />
    </div>
  );
}
