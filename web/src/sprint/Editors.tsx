// Sheets that change a set. They save as one types, and show the effect.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SprintCard, SprintSet } from "../engine/messages";
import { Button, Checkbox, ErrorNotice, NumberField, SelectField, Sheet, TextField, useAction } from "../ui";
import { changed, withCard, withDeck, without, withoutField } from "./changes";
import { LiveMap } from "./HeatMap";
import { type Lab, useDraft } from "./lab";

interface EditorProps {
  lab: Lab;
  deck: number;
  onClose: () => unknown;
}

interface FrameProps extends EditorProps {
  title: string;
  error: string | undefined;
  /** The set without the thing being edited. */
  removed?: SprintSet;
  children: ComponentChildren;
}

function Frame({ lab, deck, title, error, removed, onClose, children }: FrameProps) {
  const removal = useAction();
  const remove = async () => {
    if (removed) await lab.edit(removed);
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <LiveMap cards={lab.cards} only={deck} />
      {children}
      <ErrorNotice error={error ? `${error} This is not saved.` : removal.error} />
      <div class="fields">
        {removed && (
          <Button kind="danger" icon="trash" onClick={() => removal.run(remove)}>
            Remove
          </Button>
        )}
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}

export function CardEditor(props: EditorProps & { card: number }) {
  const { draft, change, error } = useDraft(props.lab);
  const { facts } = props.lab;
  const deck = draft.decks[props.deck];
  const card = deck?.cards[props.card];
  if (!deck || !card) return null;
  const set = (next: Partial<SprintCard>) => change(withCard(draft, props.deck, props.card, next));
  const { step, highest } = facts.limits;
  const nudge = (by: number) => set({ attack: Math.max(0, card.attack + by) });
  const fields = [...draft.tokens.map((token) => token.field), facts.no_field];
  const removed = withDeck(draft, props.deck, { cards: without(deck.cards, props.card) });
  return (
    <Frame {...props} title={`A card of ${deck.name}`} error={error} removed={removed}>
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
      <div class="row">
        <Button icon="minus" label={`Lower by ${step}`} onClick={() => nudge(-step)} />
        <input
          class="grow lab-slider"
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
  const { draft, change, error } = useDraft(props.lab);
  const deck = draft.decks[props.deck];
  if (!deck) return null;
  return (
    <Frame
      {...props}
      title="Deck"
      error={error}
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
  const { draft, change, error } = useDraft(props.lab);
  const { facts } = props.lab;
  const [multiplier, setMultiplier] = useState(String(draft.multiplier));
  const [field, setField] = useState("");
  const addField = () => {
    change({ ...draft, tokens: [...draft.tokens, { field: field.trim(), count: 1 }] });
    setField("");
  };
  return (
    <Frame {...props} title="Tokens and multiplier" error={error}>
      <TextField
        label="A matching field multiplies attack by"
        inputMode="decimal"
        value={multiplier}
        onChange={(text) => {
          setMultiplier(text);
          const number = Number(text.replace(",", "."));
          change({ ...draft, multiplier: Number.isFinite(number) ? number : 0 });
        }}
      />
      <div class="fields">
        {draft.tokens.map((token, index) => (
          <div key={token.field} class="row lab-end">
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
      <div class="row lab-end">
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
