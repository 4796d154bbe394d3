import type { DayView, Trust } from "../engine/messages";
import { word } from "../locales/word";
import { counted, Disclosure, Tag } from "../ui";

const LEVELS: Record<Exclude<Trust["level"], "several">, [tone: "info" | "good" | "warn", label: string]> = {
  given: ["info", "Given"],
  "in-doubt": ["warn", "In doubt"],
  likely: ["warn", "Likely"],
  confirmed: ["good", "Confirmed"],
};

/** How sure the engine is of the visit, in one line. */
export function Confidence({ view: { trust, visit } }: { view: DayView }) {
  if (!visit || !trust) return null;
  if (trust.level !== "several") {
    const [tone, label] = LEVELS[trust.level];
    return (
      <p class="confidence" role="status">
        <Tag tone={tone}>{label}</Tag> {word(trust.why)}
      </p>
    );
  }
  return (
    <Disclosure
      summary={
        <span class="confidence" role="status">
          <Tag tone="warn">{counted(visit.seeds, "possibility", "possibilities")}</Tag> {word(trust.why)}
        </span>
      }
    >
      <p class="small muted">
        Seeds:{" "}
        {visit.candidates.map((candidate) => `${candidate.seed} (${candidate.visit} visit)`).join(", ")}
        {visit.seeds > visit.candidates.length && "…"}
      </p>
    </Disclosure>
  );
}
