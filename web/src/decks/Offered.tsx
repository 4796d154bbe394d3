// A deck that is not the player's yet: from a file, a link or the ready ones. It is shown before it is added.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { useCall } from "../engine/hooks";
import type { DeckDocument } from "../engine/messages";
import { type DeckImport, LARGEST_COLLECTION } from "../engine/messages";
import { DECKS, deckAddress, deckName, useDecks } from "../game/decks";
import { useDeckViews } from "../game/deckViews";
import { sentOn } from "../game/fileDoor";
import { PasteOrFile } from "../game/PasteOrFile";
import { Unread } from "../game/Unread";
import { t, word } from "../locales";
import { sessionState, table } from "../session";
import { Button, Disclosure, ErrorNotice, Loading, Notice, Page, readBase64, useAction } from "../ui";
import { goFromHere } from "../ui/router";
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
  const go = goFromHere();
  const take = async () => {
    go(deckAddress(await add(deck)), { replace: true });
    onAdded?.();
  };
  return (
    <Page title={deckName(deck)} back={DECKS}>
      <ErrorNotice error={error} />
      {!view && !error && <Loading>{t("deck-counting")}</Loading>}
      {view && (
        <>
          <Standing view={view}>
            <Button kind="primary" icon="plus" disabled={!view.lines.length} onClick={take}>
              {t("deck-take")}
            </Button>
          </Standing>
          {children}
          <Lines view={view} />
        </>
      )}
    </Page>
  );
}

interface ReadProps {
  read: DeckImport;
  name: string;
  stock?: string;
  onAdded?: () => unknown;
}

function Read({ read, name, stock, onAdded }: ReadProps) {
  const { deck, notes, unknown } = read;
  const unread = <Unread lines={unknown} title={t("deck-unread", { count: unknown.length })} />;
  return (
    <Offered
      deck={{ ...deck, name: name.trim().slice(0, LONGEST_NAME), stock: stock || "imported" }}
      onAdded={onAdded}
    >
      {notes.map(word).map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {unknown.length > 3 ? <Disclosure summary={t("deck-lines-to-check")}>{unread}</Disclosure> : unread}
    </Offered>
  );
}

export function Shared({ query }: { query: URLSearchParams }) {
  const { result, error } = useCall("decks.read", { table: table().id, text: query.get("list") ?? "" });
  if (result)
    return (
      <Read read={result} name={query.get("name") ?? ""} stock={query.get("stock")?.slice(0, LONGEST_NAME)} />
    );
  return (
    <Page title={t("deck-shared")} back={DECKS}>
      {error ? <ErrorNotice error={error} /> : <Loading>{t("deck-reading")}</Loading>}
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
    <Page title={t("deck-import-title")} back={DECKS}>
      <PasteOrFile
        label={t("deck-paste")}
        hint={t("deck-paste-hint")}
        text={text}
        onText={setText}
        onPreview={() => action.run(() => read({ text }))}
        onFile={(file) => action.run(() => choose(file))}
      />
      <p class="small muted">{t("deck-file-hint")}</p>
      {action.busy && <Loading>{t("deck-reading")}</Loading>}
      <ErrorNotice error={action.error} />
    </Page>
  );
}
