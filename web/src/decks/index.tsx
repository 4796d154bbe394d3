import { useCall } from "../engine/hooks";
import { DECKS, deckAddress, deckName, useDecks } from "../game/decks";
import { tally, useDeckViews } from "../game/deckViews";
import { Undo } from "../game/Undo";
import { t, word } from "../locales";
import { table } from "../session";
import { Button, Empty, ErrorNotice, Menu, MenuItem, Page, Tag } from "../ui";
import { goFromHere, type ScreenProps } from "../ui/router";
import { DeckPage } from "./DeckPage";
import { Import, Offered, Shared } from "./Offered";

export default function Decks({ path: [first, second], query }: ScreenProps) {
  const deck = useDecks().decks.find(({ id }) => encodeURIComponent(id) === first);
  if (first === "import") return <Import />;
  if (first === "shared") return <Shared query={query} />;
  if (first === "ready") return <Ready number={Number(second)} />;
  return deck ? <DeckPage key={deck.id} deck={deck} /> : <Overview />;
}

function useReady() {
  return useCall("decks.ready", { table: table().id }).result;
}

function Overview() {
  const { decks, add } = useDecks();
  const { result: views, error } = useDeckViews(decks);
  const ready = useReady() ?? [];
  const go = goFromHere();
  const start = async () =>
    go(
      deckAddress(
        await add({ id: "", name: "", stock: String(decks.length + 1), main: [], fusion: [], side: [] }),
      ),
    );
  return (
    <Page title={t("deck-title")} actions={<Undo />}>
      <ErrorNotice error={error} />
      {decks.length ? (
        <Menu>
          {decks.map((deck) => {
            const view = views?.find(({ id }) => id === deck.id);
            const note = (
              <>
                {view && t("deck-owned", tally(view.lines))}{" "}
                {deck.building && <Tag tone="good">{t("deck-in-plan")}</Tag>}
              </>
            );
            return <MenuItem key={deck.id} title={deckName(deck)} note={note} href={deckAddress(deck)} />;
          })}
        </Menu>
      ) : (
        <Empty icon="deck" title={t("deck-which")}>
          <p>{t("deck-which-why")}</p>
        </Empty>
      )}
      <div class="fields">
        <Button icon="plus" onClick={start}>
          {t("deck-new")}
        </Button>
        <Button icon="upload" href={`${DECKS}/import`}>
          {t("deck-import")}
        </Button>
      </div>
      {ready.length > 0 && (
        <>
          <h2>{t("deck-ready")}</h2>
          <Menu>
            {ready.map(({ title, about, boosters }, n) => (
              <MenuItem
                key={n}
                title={word(title)}
                note={`${word(about)} ${t("deck-ready-boosters", { count: boosters })}`}
                href={`${DECKS}/ready/${n + 1}`}
              />
            ))}
          </Menu>
          <p class="small muted">{t("deck-opinion")}</p>
        </>
      )}
    </Page>
  );
}

function Ready({ number }: { number: number }) {
  const ready = useReady()?.[number - 1];
  if (!ready?.title) return <Overview />;
  return (
    <Offered deck={{ ...ready.deck, name: "", stock: String(ready.title.arguments.kind) }}>
      <p class="small muted">
        {word(ready.about)} {t("deck-opinion")}
      </p>
    </Offered>
  );
}
