import { useCall } from "../engine/hooks";
import { DECKS, deckAddress, useDecks } from "../game/decks";
import { tally, useDeckViews } from "../game/deckViews";
import { Undo } from "../game/Undo";
import { word } from "../locales";
import { table } from "../session";
import { Button, Empty, ErrorNotice, Menu, MenuItem, Page, Tag } from "../ui";
import { go, type ScreenProps } from "../ui/router";
import { DeckPage } from "./DeckPage";
import { Import, Offered, Shared } from "./Offered";

const OPINION = "These decks are opinion. A language model wrote them, and they are untried in the game.";

export default function Decks({ path: [first, second], query }: ScreenProps) {
  const deck = useDecks().decks.find(({ id }) => encodeURIComponent(id) === first);
  if (first === "import") return <Import />;
  if (first === "shared") return <Shared name={query.get("name") ?? ""} list={query.get("list") ?? ""} />;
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
  const start = async () =>
    go(deckAddress(await add({ id: "", name: `Deck ${decks.length + 1}`, main: [], fusion: [], side: [] })));
  return (
    <Page title="Decks" actions={<Undo />}>
      <ErrorNotice error={error} />
      {decks.length ? (
        <Menu>
          {decks.map((deck) => {
            const view = views?.find(({ id }) => id === deck.id);
            const note = (
              <>
                {view && `${tally(view.lines).words} owned`}{" "}
                {deck.building && <Tag tone="good">In the plan</Tag>}
              </>
            );
            return <MenuItem key={deck.id} title={deck.name} note={note} href={deckAddress(deck)} />;
          })}
        </Menu>
      ) : (
        <Empty icon="deck" title="Which deck do you want?">
          <p>Packseer plans the cheapest packs for a whole deck.</p>
        </Empty>
      )}
      <div class="fields">
        <Button icon="plus" onClick={start}>
          New deck
        </Button>
        <Button icon="upload" href={`${DECKS}/import`}>
          Import
        </Button>
      </div>
      {ready.length > 0 && (
        <>
          <h2>Ready decks</h2>
          <Menu>
            {ready.map(({ title, about, boosters }, n) => (
              <MenuItem
                key={n}
                title={word(title)}
                note={`${word(about)} From the first ${boosters} boosters.`}
                href={`${DECKS}/ready/${n + 1}`}
              />
            ))}
          </Menu>
          <p class="small muted">{OPINION}</p>
        </>
      )}
    </Page>
  );
}

function Ready({ number }: { number: number }) {
  const ready = useReady()?.[number - 1];
  if (!ready) return <Overview />;
  return (
    <Offered deck={{ ...ready.deck, name: word(ready.title) }}>
      <p class="small muted">
        {word(ready.about)} {OPINION}
      </p>
    </Offered>
  );
}
