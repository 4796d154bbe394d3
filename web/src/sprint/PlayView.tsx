import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { SprintPlay } from "../engine/messages";
import { counted, Disclosure, ErrorNotice, figure, Notice, Panel, Segmented, Tag } from "../ui";
import type { Lab } from "./lab";
import { CardPicker, DeckSelect, FigureTable, TallyBar, useFirst } from "./parts";

/** One side of the table: a deck, and some positions in it. */
function useSide(lab: Lab, first: number) {
  const [{ index, picked }, set] = useState({ index: first, picked: [] as number[] });
  const deck = lab.cards.decks[index];
  const toggled = (position: number) =>
    picked.includes(position) ? picked.filter((other) => other !== position) : [...picked, position];
  return {
    name: deck?.name ?? "",
    picked,
    select: { cards: lab.cards, value: index, onChange: (next: number) => set({ index: next, picked: [] }) },
    picker: {
      cards: deck?.cards ?? [],
      picked,
      onToggle: (position: number) => set({ index, picked: toggled(position) }),
    },
  };
}

export function PlayView({ lab }: { lab: Lab }) {
  const { cards } = lab;
  const [ours, theirs] = [useSide(lab, 0), useSide(lab, 1)];
  const [token, setToken] = useState(cards.tokens[0]?.field ?? "");
  const duel = { deck: ours.name, against: theirs.name, token, hand: ours.picked, gone: theirs.picked };
  const { result, error } = useCall("sprint.advise", { cards, ...duel });
  const best = result?.[0];
  return (
    <div class="columns">
      <Panel>
        <div class="fields">
          <DeckSelect label="My deck" {...ours.select} />
          <DeckSelect label="Against" {...theirs.select} />
        </div>
        <Segmented
          label="Token"
          options={cards.tokens.map(({ field }) => [field, field] as const)}
          value={token}
          onChange={setToken}
        />
        <ErrorNotice error={error} />
        {best && (
          <Notice tone={best.tally.wins ? "good" : "warn"} title={`Play ${best.name}`}>
            It beats {figure(best.tally.wins)} of their{" "}
            {counted(best.tally.wins + best.tally.losses + best.tally.draws, "card")}
            {best.tally.draws > 0 && ` and draws with ${figure(best.tally.draws)}`}.
          </Notice>
        )}
        <CardPicker
          label={ours.picked.length ? "My hand" : "My hand (none chosen, so the whole deck)"}
          {...ours.picker}
        />
        <Disclosure summary={`Cards they have used (${theirs.picked.length})`}>
          <CardPicker label="They cannot play" {...theirs.picker} />
        </Disclosure>
      </Panel>
      {result && <Ranking plays={result} />}
    </div>
  );
}

function Ranking({ plays }: { plays: SprintPlay[] }) {
  const { shown, more } = useFirst(plays);
  return (
    <Panel title="Best first">
      <FigureTable headings={["Card", "Attack here", "Wins"]}>
        {shown.map(({ position, name, attack, boosted, tally }) => (
          <tr key={position}>
            <th scope="row">{name}</th>
            <td>
              {figure(attack)} {boosted && <Tag>field</Tag>}
            </td>
            <td>
              {tally.percents[0].toFixed(1)}%
              <TallyBar tally={tally} />
            </td>
          </tr>
        ))}
      </FigureTable>
      {more}
      <p class="small muted">
        Each card they have left is taken as equally likely. Of cards that do as well, the weakest comes
        first, so that you keep the better one.
      </p>
    </Panel>
  );
}
