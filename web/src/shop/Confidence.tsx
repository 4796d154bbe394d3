import type { DayView } from "../engine/messages";
import { counted, Disclosure, Tag } from "../ui";

/** How sure Packseer is of the visit, in one line. */
export function Confidence({ view }: { view: DayView }) {
  const { status, visit, unexplained } = view;
  const [best] = visit?.candidates ?? [];
  if (!visit || !best) return null;
  if (status === "several") {
    return (
      <Disclosure
        summary={
          <span class="confidence" role="status">
            <Tag tone="warn">{counted(visit.seeds, "possibility", "possibilities")}</Tag> More packs will
            settle it.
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
  const seed = `Seed ${best.seed}`;
  const line = (tone: "info" | "good" | "warn", label: string, text: string) => (
    <p class="confidence" role="status">
      <Tag tone={tone}>{label}</Tag> {text}
    </p>
  );
  if (!visit.packs.length) {
    return line("info", "Given", `${seed}${visit.frame === null ? "" : ". Your first pack checks it"}.`);
  }
  if (unexplained) return line("warn", "In doubt", `${seed}, but not every pack is accounted for.`);
  if (view.doubts.some(({ kind }) => kind === "last-card")) {
    return line("warn", "In doubt", `${seed}, but a card may be wrongly entered.`);
  }
  if (status === "likely") return line("warn", "Likely", `${seed}. One more pack confirms it.`);
  if (view.box_seeds === 1 && !view.boxes_confirmed) {
    return line(
      "warn",
      "Likely",
      `${seed} is sure, but the boxes are not yet. Each slot that you open tests them.`,
    );
  }
  return line("good", "Confirmed", `${seed}, on a ${best.visit} visit.`);
}
