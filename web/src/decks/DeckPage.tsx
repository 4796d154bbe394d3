import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { DECK_PARTS, type DeckDocument, type DeckLine, MOST_IN_A_DECK } from "../engine/messages";
import { CardPicker } from "../game/CardPicker";
import { buildingWords, DECKS, useDecks } from "../game/decks";
import { useDeckViews } from "../game/deckViews";
import { type AnyCard, cardName, englishName } from "../game/facts";
import { changePlan, PLAN } from "../game/planDocument";
import { Undo } from "../game/Undo";
import {
  Button,
  ErrorNotice,
  Form,
  Loading,
  Menu,
  MenuItem,
  Page,
  Panel,
  Segmented,
  Sheet,
  TextField,
  toast,
  useAction,
} from "../ui";
import { go } from "../ui/router";
import css from "./decks.module.css";
import { Lines, PART_WORDS } from "./Lines";
import { Share } from "./Share";
import { LONGEST_NAME, Standing } from "./Standing";

type Part = DeckLine["part"];

export function DeckPage({ deck }: { deck: DeckDocument }) {
  const { change, setBuilding, remove } = useDecks();
  const { result: [view] = [], error } = useDeckViews([deck]);
  const [sheet, setSheet] = useState<"name" | "share" | DeckLine>();
  const [into, setInto] = useState<Part>("main");
  const action = useAction();
  const close = () => setSheet(undefined);
  const count = ({ part, name, card }: DeckLine, by: number) =>
    change(
      deck,
      (before) => withMore(before, part, name, by),
      `one ${by > 0 ? "more" : "fewer"} ${card ? cardName(card) : name}`,
    );
  /** In place of `old`, it takes over that line's copies. */
  const put = (old?: DeckLine) => (card: AnyCard) =>
    action.run(async () => {
      close();
      const name = englishName(card);
      const part = await call("decks.part", { name, asked: old?.part ?? into });
      const without = (before: DeckDocument) =>
        old ? withMore(before, old.part, old.name, -old.copies) : before;
      await change(
        deck,
        (before) => withMore(without(before), part, name, old?.copies ?? 1),
        `adding ${cardName(card)}`,
      );
      toast(`Added ${cardName(card)} to the ${part} deck.`);
    });
  const build = async () => {
    await Promise.all([setBuilding(deck, true), changePlan({ goal: "all" }, buildingWords(deck, true))]);
    go(PLAN);
  };
  const controls = (line: DeckLine) => {
    const name = line.card ? cardName(line.card) : line.name;
    return (
      <span class={css.steps}>
        {line.card ? (
          <span data-repeat>
            <Button kind="quiet" icon="plus" label={`One more ${name}`} onClick={() => void count(line, 1)} />
          </span>
        ) : (
          <Button kind="quiet" icon="edit" label={`Replace ${name}`} onClick={() => setSheet(line)} />
        )}
        <Button kind="quiet" icon="minus" label={`One fewer ${name}`} onClick={() => count(line, -1)} />
      </span>
    );
  };
  const discard = async () => {
    await remove(deck);
    go(DECKS, { replace: true });
    toast(`Deleted “${deck.name}”. Undo brings it back.`);
  };
  return (
    <Page wide title={deck.name} back={DECKS} actions={<Undo />}>
      <ErrorNotice error={error ?? action.error} />
      <div class="columns">
        <div class="stack">
          {!view && !error && <Loading>Counting your cards…</Loading>}
          {view && (
            <Standing view={view}>
              {deck.building ? (
                <div class="fields">
                  <Button kind="primary" href={PLAN}>
                    Open the plan
                  </Button>
                  <Button onClick={() => setBuilding(deck, false)}>Stop building</Button>
                </div>
              ) : (
                <Button kind="primary" icon="plan" disabled={!view.lines.length} onClick={build}>
                  Build this deck
                </Button>
              )}
            </Standing>
          )}
          <Panel>
            <CardPicker label="Add a card" onPick={put()} onTraded={put()} />
            <Segmented
              label="Add it to"
              hideLabel
              value={into}
              options={DECK_PARTS.filter((part) => part !== "fusion").map(
                (part) => [part, `${PART_WORDS[part]} deck`] as const,
              )}
              onChange={setInto}
            />
          </Panel>
        </div>
        <div class="stack">
          {view && <Lines view={view} controls={controls} />}
          <Menu>
            <MenuItem icon="share" title="Share or export" onClick={() => setSheet("share")} />
            <MenuItem icon="edit" title="Rename" onClick={() => setSheet("name")} />
            <MenuItem icon="trash" title="Delete this deck" onClick={discard} />
          </Menu>
        </div>
      </div>
      {sheet === "share" && <Share deck={deck} onClose={close} />}
      {sheet === "name" && <Rename deck={deck} onClose={close} />}
      {typeof sheet === "object" && (
        <Sheet title={`Replace ${sheet.name}`} onClose={close}>
          <CardPicker onPick={put(sheet)} onTraded={put(sheet)} />
        </Sheet>
      )}
    </Page>
  );
}

function Rename({ deck, onClose }: { deck: DeckDocument; onClose: () => unknown }) {
  const { change } = useDecks();
  const [typed, setTyped] = useState(deck.name);
  const name = typed.trim();
  const save = () => change(deck, (before) => ({ ...before, name }), "the deck's new name").then(onClose);
  return (
    <Sheet title="Rename" onClose={onClose}>
      <Form onSave={save} problem={!name && "Give it a name."}>
        <TextField label="Name" autoFocus maxLength={LONGEST_NAME} value={typed} onChange={setTyped} />
      </Form>
    </Sheet>
  );
}

/** A line keeps its place as its count changes, and goes at none. */
function withMore(deck: DeckDocument, part: Part, name: string, by: number): DeckDocument {
  const lines = new Map(deck[part]);
  lines.set(name, Math.min(MOST_IN_A_DECK, (lines.get(name) ?? 0) + by));
  return { ...deck, [part]: [...lines].filter(([, copies]) => copies > 0) };
}
