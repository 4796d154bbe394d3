import type { DayView, Trust } from "../engine/messages";
import { useDetails } from "../game/details";
import { word } from "../locales";
import { counted, Tag } from "../ui";
import css from "./shop.module.css";

const LEVELS: Record<Exclude<Trust["level"], "several">, string> = {
  given: "Given",
  "in-doubt": "In doubt",
  likely: "Likely",
  confirmed: "Confirmed",
};

/** For "Show details": the visit's seeds, and how well they are checked. */
export function Confidence({ view: { trust, visit } }: { view: DayView }) {
  const [details] = useDetails();
  if (!details || !visit || !trust) return null;
  const several = trust.level === "several";
  const seeds = visit.candidates.map(({ seed, visit }) => (several ? `${seed} (${visit} visit)` : seed));
  return (
    <p class={css.confidence} role="status">
      <Tag tone={trust.level === "confirmed" ? "good" : "warn"}>
        {trust.level === "several"
          ? counted(visit.seeds, "possibility", "possibilities")
          : LEVELS[trust.level]}
      </Tag>{" "}
      {visit.seeds > 1 ? "Seeds" : "Seed"} {[...new Set(seeds)].join(", ")}
      {visit.seeds > visit.candidates.length ? "…" : "."} {word(trust.why)}
    </p>
  );
}
