import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { SprintCard, SprintTally } from "../engine/messages";
import { figure } from "../locales";
import { Button, counted, ErrorNotice, Loading, Panel } from "../ui";
import { go } from "../ui/router";
import { heat } from "./HeatMap";
import type { Lab } from "./lab";
import { DeckSelect, FigureTable, Glyph, Scroller, signed, TallyBar, tallyWords } from "./parts";
import { CountingSwitches, counting } from "./TableView";
import tablesCss from "./tables.module.css";

const GRID_ROWS = 24;
const GRID_COLUMNS = 8;
const ALL_TOKENS = 100;

type Span = [number, number];

export function PairView({ lab: { cards }, deck, against }: { lab: Lab; deck: number; against: number }) {
  const [ours, theirs] = [cards.decks[deck], cards.decks[against]];
  const rows = usePages(ours, GRID_ROWS);
  const columns = usePages(theirs, GRID_COLUMNS);
  const names = ours && theirs && { deck: ours.name, against: theirs.name };
  const args = names
    ? { cards, counting: counting.value, ...names, rows: rows.span, columns: columns.span }
    : null;
  const { result, error, pending } = useCall("sprint.pair", args);
  const show = (a: number, b: number) => go(`#/sprint/pair?deck=${a}&against=${b}`, { replace: true });
  return (
    <>
      <div class="fields">
        <DeckSelect label="Deck" cards={cards} value={deck} onChange={(next) => show(next, against)} />
        <DeckSelect label="Against" cards={cards} value={against} onChange={(next) => show(deck, next)} />
      </div>
      <ErrorNotice error={error} />
      {!result && !error && <Loading>Counting duels…</Loading>}
      {result && ours && theirs && (
        <div class="columns" aria-busy={pending}>
          <Panel>
            <p class={tablesCss.headline}>
              <span>
                Gap <b class="figures">{signed(result.total.gap)}</b>
              </span>
              <span class="small muted">
                won, lost, drawn: {result.total.percents.map((share) => share.toFixed(1)).join(" / ")}%
              </span>
            </p>
            <TallyBar tally={result.total} />
            <p>
              {ours.name} has {tallyWords(result.total)}.
            </p>
            <ByField fields={result.fields} />
            <CountingSwitches />
          </Panel>
          <Panel title="Card by card">
            <Grid
              ours={ours.cards.slice(...rows.span)}
              theirs={theirs.cards.slice(...columns.span)}
              grid={result.grid}
            />
            {columns.pager}
            {rows.pager}
            <p class="small muted">
              Each figure is on how many of the{" "}
              {counted(
                cards.tokens.reduce((sum, token) => sum + token.count, 0),
                "token",
              )}{" "}
              the row’s card wins. Draws follow “=”.
            </p>
          </Panel>
        </div>
      )}
    </>
  );
}

function ByField({ fields }: { fields: [string, SprintTally][] }) {
  return (
    <FigureTable headings={["Token", "Won / lost / drawn", "Gap"]}>
      {fields.map(([field, tally]) => (
        <tr key={field}>
          <th scope="row">
            <Glyph field={field} /> {field}
          </th>
          <td>
            {[tally.wins, tally.losses, tally.draws].map(figure).join(" / ")}
            <TallyBar tally={tally} />
          </td>
          <td>{signed(tally.gap)}</td>
        </tr>
      ))}
    </FigureTable>
  );
}

function Grid({ ours, theirs, grid }: { ours: SprintCard[]; theirs: SprintCard[]; grid: SprintTally[][] }) {
  const heading = (card: SprintCard) => (
    <span>
      <span>{card.name}</span>{" "}
      <small>
        <Glyph field={card.field} /> {card.attack} <span class="unseen">{card.field}</span>
      </small>
    </span>
  );
  return (
    <Scroller label="Cards against cards">
      <table class={`${tablesCss.heat} ${tablesCss.grid} figures`}>
        <thead>
          <tr>
            <td />
            {theirs.map((card, column) => (
              <th key={column} scope="col" title={card.name}>
                {heading(card)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ours.map((card, row) => (
            <tr key={row}>
              <th scope="row" title={card.name}>
                {heading(card)}
              </th>
              {grid[row]?.slice(0, theirs.length).map((tally, column) => (
                <td
                  key={column}
                  class={tablesCss.hot}
                  style={heat(tally.gap, ALL_TOKENS)}
                  title={tallyWords(tally)}
                >
                  <div>
                    <b>{tally.wins}</b>
                    {tally.draws > 0 && <small>={tally.draws}</small>}
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A window on a deck, and buttons that move it. */
function usePages(deck: { name: string; cards: unknown[] } | undefined, size: number) {
  const [wanted, setWanted] = useState(0);
  const length = deck?.cards.length ?? 0;
  const first = wanted < length ? wanted : 0;
  const span: Span = [first, Math.min(length, first + size)];
  const pager = deck && length > size && (
    <div class="row">
      <span class="grow small">
        {deck.name}: cards {first + 1}–{span[1]} of {figure(length)}
      </span>
      <Button
        icon="back"
        label={`Earlier cards of ${deck.name}`}
        disabled={!first}
        onClick={() => setWanted(first - size)}
      />
      <Button
        icon="next"
        label={`Later cards of ${deck.name}`}
        disabled={span[1] === length}
        onClick={() => setWanted(span[1])}
      />
    </div>
  );
  return { span, pager };
}
