import { signal } from "@preact/signals";
import { useCall } from "../engine/hooks";
import type { SprintOverview } from "../engine/messages";
import { figure } from "../locales";
import { Button, Checkbox, ErrorNotice, Loading, Panel } from "../ui";
import { AS_PLAYED, HeatMap, RingChain, WorstGap } from "./HeatMap";
import type { Lab } from "./lab";
import { Bar, FigureTable } from "./parts";
import tablesCss from "./tables.module.css";

/** How the table and its matchups count. The other views count as the game is played. */
export const counting = signal(AS_PLAYED);

export function CountingSwitches() {
  const set = (key: keyof typeof AS_PLAYED) => (on: boolean) => {
    counting.value = { ...counting.value, [key]: on };
  };
  return (
    <div class="fields">
      <Checkbox value={counting.value.fields} onChange={set("fields")}>
        Fields count
      </Checkbox>
      <Checkbox value={counting.value.replay} onChange={set("replay")}>
        Replay draws
      </Checkbox>
    </div>
  );
}

export function TableView({ lab }: { lab: Lab }) {
  const { result, error } = useCall("sprint.overview", { cards: lab.cards, counting: counting.value });
  if (!result) return error ? <ErrorNotice error={error} /> : <Loading>Counting duels…</Loading>;
  return (
    <div class="columns">
      <Panel>
        <WorstGap worst={result.worst} />
        <HeatMap overview={result} linked />
        <p class={`${tablesCss.legend} small muted`} aria-hidden="true">
          Row loses <span class={tablesCss.scale} /> Row wins
        </p>
        <p class="small muted">
          The large figure is the row’s <b>gap</b>: wins minus losses, in points. Below it is the share of
          duels won. Open a cell to see it card by card.
        </p>
        <CountingSwitches />
      </Panel>
      <div class="stack">
        <Strengths overview={result} lab={lab} />
        <Panel title="Rings">
          {result.rings.map((links, index) => (
            <RingChain key={index} links={links} />
          ))}
          <p class="small muted">
            {result.rings.length ? "Each of these decks beats" : "No decks form a ring, where each beats"} the
            next, as in rock, paper, scissors.
          </p>
          <Button href="#/sprint?view=balance&goal=ring">Search for a ring</Button>
        </Panel>
      </div>
    </div>
  );
}

function Strengths({ overview: { rows, upset }, lab }: { overview: SprintOverview; lab: Lab }) {
  const highest = Math.max(1, ...rows.map((row) => row.average_attack));
  return (
    <Panel title="Average attack misleads">
      <FigureTable headings={["Deck", "Average attack", "Duels won"]}>
        {[...rows]
          .sort((a, b) => b.strength - a.strength)
          .map((row) => (
            <tr key={row.name}>
              <th scope="row">{row.name}</th>
              <td>
                {figure(Number(row.average_attack.toPrecision(4)))}
                <Bar kind="plain" share={row.average_attack / highest} />
              </td>
              <td>
                {row.strength.toFixed(1)}%
                <Bar kind="win" share={row.strength / 100} />
              </td>
            </tr>
          ))}
      </FigureTable>
      <p class="small muted">
        One huge card lifts the average, yet it wins only its own duels.{" "}
        {upset &&
          `Here ${upset.against} has a higher average than ${upset.deck}, and loses by ${upset.gap.toFixed(1)} points.`}
      </p>
      {!upset && lab.id === "printed" && (
        <Button onClick={() => lab.choose("fix")}>See it in the author’s fix</Button>
      )}
    </Panel>
  );
}
