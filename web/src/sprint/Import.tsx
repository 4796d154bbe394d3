// A deck file that needs a look before it is saved: it was read with notes, or names fields of its own.
import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { SprintImport, SprintSet } from "../engine/messages";
import { word } from "../locales";
import { Button, counted, Form, Notice, NumberField, Sheet } from "../ui";
import cardsCss from "./cards.module.css";
import { changed } from "./changes";
import type { Lab } from "./lab";

const CARDS_NAMED = 3;

export interface Brought {
  name: string;
  /** Base64. */
  file: string;
  read: SprintImport;
}

/** An imported set is its own baseline, so its sheet starts empty. */
export function addImported(lab: Lab, name: string, cards: SprintSet): Promise<void> {
  return lab.add({ name, cards, original: cards }, `importing “${name}”`);
}

export function ImportPreview(props: { lab: Lab; brought: Brought; onClose: () => unknown }) {
  const { lab, brought, onClose } = props;
  const [read, setRead] = useState(brought.read);
  const [added, setAdded] = useState(read.unknown.map((field) => ({ field, count: 1 })));
  const { cards } = read;
  const save = async () => {
    if (!cards)
      return setRead(await call("sprint.read", { file: brought.file, tokens: [...read.tokens, ...added] }));
    onClose();
    await addImported(lab, brought.name, cards);
  };
  return (
    <Sheet title={`Import “${brought.name}”`} onClose={onClose}>
      <Form
        onSave={save}
        action={cards ? "Import" : added.length > 1 ? "Add the fields" : "Add the field"}
        actions={<Button onClick={onClose}>Cancel</Button>}
      >
        {read.notes.map(word).map((note) => (
          <Notice key={note} tone="warn">
            {note}
          </Notice>
        ))}
        {cards ? (
          <Summary cards={cards} />
        ) : (
          <>
            <p>If it is a slip, mend the file. For a field of your own, say how many tokens it has.</p>
            <div class="fields">
              {added.map(({ field, count }, index) => (
                <NumberField
                  key={field}
                  label={`${field} tokens`}
                  min={0}
                  max={lab.facts.most_tokens}
                  value={count}
                  onChange={(count) => setAdded(changed(added, index, { count }))}
                />
              ))}
            </div>
          </>
        )}
      </Form>
    </Sheet>
  );
}

function Summary({ cards: { decks, tokens } }: { cards: SprintSet }) {
  return (
    <>
      <ul class={`bare ${cardsCss.edits}`} aria-label="Decks">
        {decks.map(({ name, cards }) => (
          <li key={name}>
            <strong>{name}</strong>, {counted(cards.length, "card")}
            <div class="small muted">
              {cards
                .slice(0, CARDS_NAMED)
                .map((card) => card.name)
                .join("; ")}
              {cards.length > CARDS_NAMED && "; …"}
            </div>
          </li>
        ))}
      </ul>
      <p class="small muted">Tokens: {tokens.map(({ field, count }) => `${count} ${field}`).join(", ")}.</p>
    </>
  );
}
