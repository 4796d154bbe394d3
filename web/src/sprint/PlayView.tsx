import { useCall } from "../engine/hooks";
import type { SprintPlay } from "../engine/messages";
import { figure } from "../locales";
import { kept } from "../storage/kept";
import { Button, counted, Disclosure, ErrorNotice, Notice, Panel, Segmented, Tag } from "../ui";
import type { Lab } from "./lab";
import { CardPicker, DeckSelect, FigureTable, TallyBar, useFirst } from "./parts";

/** One side of the table: a deck, and some positions in it. They are kept for as long as the deck is the same. */
function useSide(lab: Lab, side: "ours" | "theirs", first: number) {
  const [stored, keep] = kept(`sprint-play/${side}`, { index: first, picked: [] as number[], of: "" });
  const { decks } = lab.cards;
  const identity = (index: number) => JSON.stringify([lab.id, decks[index]?.cards.map(({ name }) => name)]);
  const { index, picked }: { index: number; picked: number[] } =
    stored.of === identity(stored.index) ? stored : { index: first, picked: [] };
  const set = (next: { index: number; picked: number[] }) => keep({ ...next, of: identity(next.index) });
  const deck = decks[index];
  const toggled = (position: number) =>
    picked.includes(position) ? picked.filter((other) => other !== position) : [...picked, position];
  return {
    name: deck?.name ?? "",
    picked,
    clear: () => set({ index, picked: [] }),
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
  const [ours, theirs] = [useSide(lab, "ours", 0), useSide(lab, "theirs", 1)];
  const [chosen, setToken] = kept("sprint-play/token", "");
  const token = (cards.tokens.find(({ field }) => field === chosen) ?? cards.tokens[0])?.field ?? "";
  const newGame = () => {
    ours.clear();
    theirs.clear();
  };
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
        <Button disabled={!ours.picked.length && !theirs.picked.length} onClick={newGame}>
          New game
        </Button>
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
