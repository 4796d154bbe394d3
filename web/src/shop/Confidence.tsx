import type { DayView } from "../engine/messages";
import { useDetails } from "../game/details";
import { t, word } from "../locales";
import { Tag } from "../ui";
import css from "./shop.module.css";

/** For "Show details": the visit's seeds, and how well they are checked. */
export function Confidence({ view: { trust, visit } }: { view: DayView }) {
  const [details] = useDetails();
  if (!details || !visit || !trust) return null;
  const several = trust.level === "several";
  const named = visit.candidates.map(({ seed, visit }) =>
    several ? t("sure-seed-of-visit", { seed, kind: visit }) : String(seed),
  );
  const [count, list] = [visit.seeds, [...new Set(named)]];
  return (
    <p class={css.confidence} role="status">
      <Tag tone={trust.level === "confirmed" ? "good" : "warn"}>
        {several ? t("sure-possibilities", { count }) : t("sure-trust", { kind: trust.level })}
      </Tag>{" "}
      {count > named.length ? t("sure-some-seeds", { list }) : t("sure-seeds", { count, list })}{" "}
      {word(trust.why)}
    </p>
  );
}
