// Sheets that edit a draft of a set, and show its effect. Nothing is stored until Save.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import type { SprintCard, SprintSet } from "../engine/messages";
import {
  Button,
  Checkbox,
  ErrorNotice,
  Form,
  NumberField,
  SelectField,
  Sheet,
  TextField,
  useAction,
} from "../ui";
import cardsCss from "./cards.module.css";
import { changed, withCard, withDeck, without, withoutField } from "./changes";
import { LiveMap } from "./HeatMap";
import type { Lab } from "./lab";
import tablesCss from "./tables.module.css";

interface EditorProps {
  lab: Lab;
  deck: number;
  start: SprintSet;
  onClose: () => unknown;
  onSaved: () => unknown;
}

interface FrameProps extends EditorProps {
  title: string;
  /** What is being edited, for Undo to name. */
  subject: string;
  draft: SprintSet;
  /** The draft, once Python has read what was typed last. */
  finish?: () => Promise<SprintSet>;
  /** The set without the thing being edited. */
  removed?: SprintSet;
  children: ComponentChildren;
}

function Frame({ deck, start, title, subject, draft, finish, removed, children, ...props }: FrameProps) {
  // The draft belongs to this set, even if another tab picks a different one meanwhile.
  const lab = useRef(props.lab).current;
  const isNew = start !== lab.cards;
  const check = useCall("sprint.check", { cards: draft });
  const valid = useRef(lab.cards);
  if (!check.pending && !check.error) valid.current = draft;
  const removal = useAction();
  const store = async (cards: SprintSet, verb: string) => {
    await call("sprint.check", { cards });
    props.onClose();
    if (JSON.stringify(cards) !== JSON.stringify(lab.cards)) await lab.edit(cards, `${verb} ${subject}`);
  };
  const save = async () => {
    await store(finish ? await finish() : draft, isNew ? "adding" : "editing");
    props.onSaved();
  };
  const actions = (
    <>
      {removed && !isNew && (
        <Button
          kind="danger"
          icon="trash"
          label="Remove"
          onClick={() => removal.run(() => store(removed, "removing"))}
        />
      )}
      <Button onClick={props.onClose}>Cancel</Button>
    </>
  );
  return (
    <Sheet title={title} onClose={props.onClose}>
      <LiveMap cards={valid.current} only={deck} />
      <Form
        onSave={save}
        problem={check.error}
        actions={actions}
        changed={JSON.stringify(draft) !== JSON.stringify(start) || undefined}
      >
        {children}
        <ErrorNotice error={removal.error} />
      </Form>
    </Sheet>
  );
}

export function CardEditor(props: EditorProps & { card: number }) {
  const [draft, change] = useState(props.start);
  const { facts } = props.lab;
  const deck = draft.decks[props.deck];
  const card = deck?.cards[props.card];
  if (!deck || !card) return null;
  const set = (next: Partial<SprintCard>) => change(withCard(draft, props.deck, props.card, next));
  const { step, highest } = facts.limits;
  const nudge = (by: number) => set({ attack: Math.max(0, card.attack + by) });
  const fields = [...draft.tokens.map((token) => token.field), facts.no_field];
  const removed = withDeck(props.start, props.deck, { cards: without(deck.cards, props.card) });
  return (
    <Frame {...props} title={`A card of ${deck.name}`} subject={card.name} draft={draft} removed={removed}>
      <div class="fields">
        <NumberField
          label="Attack"
          min={0}
          max={facts.highest_attack}
          value={card.attack}
          onChange={(attack) => set({ attack })}
        />
        <SelectField
          label="Field"
          options={fields.map((field) => [field, field] as const)}
          value={card.field}
          onChange={(field) => set({ field })}
        />
      </div>
      <div class="row" data-repeat>
        <Button icon="minus" label={`Lower by ${step}`} onClick={() => nudge(-step)} />
        <input
          class={`grow ${cardsCss.slider}`}
          type="range"
          aria-label="Slide the attack"
          {...{ min: 0, max: highest, step, value: card.attack }}
          onInput={(event) => set({ attack: event.currentTarget.valueAsNumber })}
        />
        <Button icon="plus" label={`Raise by ${step}`} onClick={() => nudge(step)} />
      </div>
      <TextField
        label="Name"
        maxLength={facts.longest_name}
        value={card.name}
        onChange={(name) => set({ name })}
      />
      <Checkbox value={!!card.locked} onChange={(locked) => set({ locked })}>
        Lock it against the balancer
      </Checkbox>
    </Frame>
  );
}

export function DeckEditor(props: EditorProps) {
  const [draft, change] = useState(props.start);
  const deck = draft.decks[props.deck];
  if (!deck) return null;
  return (
    <Frame
      {...props}
      title="Deck"
      subject={`the deck ${deck.name}`}
      draft={draft}
      removed={{ ...draft, decks: without(draft.decks, props.deck) }}
    >
      <TextField
        label="Name"
        maxLength={props.lab.facts.longest_name}
        value={deck.name}
        onChange={(name) => change(withDeck(draft, props.deck, { name }))}
      />
      <Checkbox value={deck.player} onChange={(player) => change(withDeck(draft, props.deck, { player }))}>
        A player’s deck: it counts in the worst gap, and the balancer may edit it
      </Checkbox>
    </Frame>
  );
}

export function RulesEditor(props: EditorProps) {
  const [draft, change] = useState(props.start);
  const { facts } = props.lab;
  const [multiplier, setMultiplier] = useState(String(draft.multiplier));
  const [field, setField] = useState("");
  const withField = () => [...draft.tokens, { field: field.trim(), count: 1 }];
  const addField = () => {
    change({ ...draft, tokens: withField() });
    setField("");
  };
  const read = useCall("sprint.multiplier", { text: multiplier });
  const finish = async () => ({
    ...draft,
    // A field that was typed and not yet added is meant too.
    tokens: field.trim() ? withField() : draft.tokens,
    multiplier: await call("sprint.multiplier", { text: multiplier }),
  });
  return (
    <Frame
      {...props}
      title="Tokens and multiplier"
      subject="the tokens and multiplier"
      draft={{ ...draft, multiplier: read.result ?? draft.multiplier }}
      finish={finish}
    >
      <TextField
        label="A matching field multiplies attack by"
        inputMode="decimal"
        value={multiplier}
        error={read.error}
        onChange={setMultiplier}
      />
      <div class="fields">
        {draft.tokens.map((token, index) => (
          <div key={token.field} class={`row ${tablesCss.end}`}>
            <div class="grow">
              <NumberField
                label={`${token.field} tokens`}
                min={0}
                max={facts.most_tokens}
                value={token.count}
                onChange={(count) => change({ ...draft, tokens: changed(draft.tokens, index, { count }) })}
              />
            </div>
            <Button
              kind="quiet"
              icon="trash"
              label={`Remove the field ${token.field}`}
              onClick={() => change(withoutField(draft, token.field, facts.no_field))}
            />
          </div>
        ))}
      </div>
      <div class={`row ${tablesCss.end}`}>
        <div class="grow">
          <TextField label="New field" maxLength={facts.longest_name} value={field} onChange={setField} />
        </div>
        <Button
          icon="plus"
          disabled={!field.trim() || draft.tokens.some((token) => token.field === field.trim())}
          onClick={addField}
        >
          Add
        </Button>
      </div>
    </Frame>
  );
}
