// A deck that is not the player's yet: from a file, a link or the ready ones. It is shown before it is added.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import { type DeckDocument, type DeckImport, LARGEST_COLLECTION } from "../engine/messages";
import { DECKS, deckAddress, useDecks } from "../game/decks";
import { useDeckViews } from "../game/deckViews";
import { sentOn } from "../game/fileDoor";
import { PasteOrFile } from "../game/PasteOrFile";
import { Unread } from "../game/Unread";
import { word } from "../locales";
import { sessionState, table } from "../session";
import { Button, Disclosure, ErrorNotice, Loading, Notice, Page, readBase64, useAction } from "../ui";
import { go } from "../ui/router";
import { Lines } from "./Lines";
import { LONGEST_NAME, Standing } from "./Standing";

interface OfferedProps {
  deck: DeckDocument;
  onAdded?: () => unknown;
  children?: ComponentChildren;
}

export function Offered({ deck, onAdded, children }: OfferedProps) {
  const { add } = useDecks();
  const { result: [view] = [], error } = useDeckViews([deck]);
  const take = async () => {
    go(deckAddress(await add(deck)), { replace: true });
    onAdded?.();
  };
  return (
    <Page title={deck.name} back={DECKS}>
      <ErrorNotice error={error} />
      {!view && !error && <Loading>Counting your cards…</Loading>}
      {view && (
        <>
          <Standing view={view}>
            <Button kind="primary" icon="plus" disabled={!view.lines.length} onClick={take}>
              Add to my decks
            </Button>
          </Standing>
          {children}
          <Lines view={view} />
        </>
      )}
    </Page>
  );
}

function Read({ read, name, onAdded }: { read: DeckImport; name: string; onAdded?: () => unknown }) {
  const { deck, notes, unknown } = read;
  const unread = <Unread lines={unknown} title="with no card of this game" />;
  return (
    <Offered
      deck={{ ...deck, name: name.trim().slice(0, LONGEST_NAME) || "Imported deck" }}
      onAdded={onAdded}
    >
      {notes.map(word).map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {unknown.length > 3 ? <Disclosure summary="Lines to check">{unread}</Disclosure> : unread}
    </Offered>
  );
}

export function Shared({ name, list }: { name: string; list: string }) {
  const { result, error } = useCall("decks.read", { table: table().id, text: list });
  if (result) return <Read read={result} name={name} />;
  return (
    <Page title="A shared deck" back={DECKS}>
      {error ? <ErrorNotice error={error} /> : <Loading>Reading…</Loading>}
    </Page>
  );
}

export function Import() {
  const [text, setText] = sessionState("deck-text", "");
  const [found, setFound] = useState<{ read: DeckImport; name: string }>();
  const action = useAction();
  const read = async (source: { text: string } | { file: string }, name = "") =>
    setFound({ read: await call("decks.read", { table: table().id, ...source }), name });
  const choose = async (file: File) =>
    (await sentOn(file, "cards")) ||
    read(
      { file: await readBase64(file, LARGEST_COLLECTION) },
      file.name.replace(/\.\w+$/, "").replaceAll("_", " "),
    );
  if (found) return <Read {...found} onAdded={() => setText("")} />;
  return (
    <Page title="Import a deck" back={DECKS}>
      <PasteOrFile
        label="Paste a deck"
        hint="A list of names, a ydke:// link or an Omega code. You will see the deck before it is added."
        text={text}
        onText={setText}
        onPreview={() => action.run(() => read({ text }))}
        onFile={(file) => action.run(() => choose(file))}
      />
      <p class="small muted">A file may also be a .ydk deck or a CSV.</p>
      {action.busy && <Loading>Reading…</Loading>}
      <ErrorNotice error={action.error} />
    </Page>
  );
}
