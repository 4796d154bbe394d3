import type { Ownership } from "../engine/types";
import type { AnyCard } from "../game/facts";
import type { Collection } from "../game/holdings";
import { listed, t } from "../locales";
import { Meter } from "../ui";
import css from "./cards.module.css";

/** The share of these cards that is owned, its two numbers, and the other counts in words. */
export function progress(collection: Collection, cards: readonly AnyCard[]) {
  const states = cards.map(collection.ownership);
  const count = (wanted: Ownership) => states.filter((state) => state === wanted).length;
  const others = (["missing", "unknown"] as const).filter(count);
  return {
    share: count("owned") / cards.length,
    counts: { count: count("owned"), total: cards.length },
    rest: others.map((state) =>
      t(state === "missing" ? "cards-count-missing" : "cards-count-unmarked", { count: count(state) }),
    ),
  };
}

export function Progress({ collection, cards }: { collection: Collection; cards: readonly AnyCard[] }) {
  const { share, counts, rest } = progress(collection, cards);
  return (
    <div class={`stack ${css.progress}`}>
      <p class="row">
        <strong class={`grow ${css.total}`}>{t("cards-share-owned", counts)}</strong>{" "}
        <span class="small muted">{listed(rest, "commas")}</span>
      </p>
      <Meter value={share} label={t("cards-meter")} />
    </div>
  );
}
