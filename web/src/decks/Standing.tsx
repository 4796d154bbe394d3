import type { ComponentChildren } from "preact";
import type { DeckLine, DeckView } from "../engine/messages";
import { tally } from "../game/deckViews";
import { word } from "../locales";
import { counted, Disclosure, figure, Meter } from "../ui";

export const LONGEST_NAME = 60;

const APART: [DeckLine["source"], string][] = [
  ["not-on-sale", "not on sale yet"],
  ["trade", "by trade"],
  ["not-in-game", "not in this game"],
];

/** How much of a deck is owned, what the rest costs, and what the game may say against it. */
export function Standing({
  view: { lines, cost, problems },
  children,
}: {
  view: DeckView;
  children: ComponentChildren;
}) {
  const { share, words } = tally(lines);
  const missing = lines.filter(({ part, owned, copies }) => part !== "side" && owned < copies);
  const apart = APART.flatMap(([source, why]) => {
    const copies = missing.reduce(
      (sum, line) => sum + (line.source === source ? line.copies - line.owned : 0),
      0,
    );
    return copies ? `${copies} ${why}` : [];
  });
  return (
    <section class="panel stack" aria-label="How the deck stands">
      <h2>{lines.length ? `${words} owned` : "No cards yet"}</h2>
      <Meter value={share} label="Cards of the main deck owned" />
      {cost.packs > 0 && (
        <p>
          About <b>{figure(cost.points)} KC Points</b> to go: {counted(cost.packs, "pack")} over{" "}
          {counted(cost.days, "day")}.
          {missing.some(({ unmarked }) => unmarked) && " It is less if you own cards that are not marked."}
        </p>
      )}
      {apart.length > 0 && (
        <p class="small muted">
          {cost.packs ? "Not counted in that" : "Still missing"}: {apart.join(", ")}.
        </p>
      )}
      {children}
      {problems.length > 0 && lines.length > 0 && (
        <Disclosure summary={`The game may refuse it: ${counted(problems.length, "reason")}`}>
          <ul class="stack">
            {problems
              .map(({ text }) => word(text))
              .map((text) => (
                <li key={text}>{text}</li>
              ))}
          </ul>
          <p class="small muted">The limits are the European cartridge's. They never stop a plan.</p>
        </Disclosure>
      )}
    </section>
  );
}
