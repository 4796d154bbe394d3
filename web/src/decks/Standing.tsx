import type { ComponentChildren } from "preact";
import type { DeckLine, DeckView } from "../engine/messages";
import { tally } from "../game/deckViews";
import { figure, rich, t, word } from "../locales";
import { Disclosure, Meter } from "../ui";

export const LONGEST_NAME = 60;

const APART: DeckLine["source"][] = ["not-on-sale", "trade", "not-in-game"];

/** How much of a deck is owned, what the rest costs, and what the game may say against it. */
export function Standing({
  view: { lines, cost, problems },
  children,
}: {
  view: DeckView;
  children: ComponentChildren;
}) {
  const main = tally(lines);
  const missing = lines.filter(({ part, owned, copies }) => part !== "side" && owned < copies);
  const apart = APART.flatMap((source) => {
    const copies = missing.reduce(
      (sum, line) => sum + (line.source === source ? line.copies - line.owned : 0),
      0,
    );
    return copies ? t("deck-apart", { kind: source, count: copies }) : [];
  });
  return (
    <section class="panel stack" aria-label={t("deck-standing")}>
      <h2>{lines.length ? t("deck-owned", main) : t("deck-empty")}</h2>
      <Meter value={main.owned / (main.copies || 1)} label={t("deck-meter")} />
      {cost.packs > 0 && (
        <p>
          {rich("deck-cost", { points: <b>{figure(cost.points)}</b>, count: cost.packs, days: cost.days })}{" "}
          {missing.some(({ unmarked }) => unmarked) && t("deck-cost-unmarked")}
        </p>
      )}
      {apart.length > 0 && (
        <p class="small muted">
          {t(cost.packs ? "deck-not-counted" : "deck-still-missing")} {apart.join(" · ")}
        </p>
      )}
      {children}
      {problems.length > 0 && lines.length > 0 && (
        <Disclosure summary={t("deck-problems", { count: problems.length })}>
          <ul class="stack">
            {problems
              .map(({ text }) => word(text))
              .map((text) => (
                <li key={text}>{text}</li>
              ))}
          </ul>
          <p class="small muted">{t("deck-limits")}</p>
        </Disclosure>
      )}
    </section>
  );
}
