import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { CollectionView } from "../engine/messages";
import { boosterName } from "../game/CardName";
import { findCards } from "../game/CardPicker";
import { type CardId, journal, record, table, useWishes } from "../session";
import {
  Button,
  Confirm,
  counted,
  download,
  ErrorNotice,
  Menu,
  MenuItem,
  Meter,
  Panel,
  TextField,
  useAction,
} from "../ui";
import { CardList } from "./CardList";
import { progress } from "./holdings";
import { OnePackAway } from "./OnePackAway";

const MOST_FOUND = 40;
const source = ([booster]: CardId) => boosterName(booster);

export function Overview({ collection }: { collection: CollectionView }) {
  const [typed, setTyped] = useState("");
  const wishes = useWishes();
  const overall = progress(collection.ownership.flat());
  const found = typed.trim() ? findCards(typed) : undefined;
  return (
    <>
      <section class="panel stack" aria-label="Progress">
        <p class="row">
          <strong class="grow total">{overall.owned} owned</strong>{" "}
          <span class="small muted">{overall.unknown}</span>
        </p>
        <Meter value={overall.share} label="Cards owned" />
        <TextField
          label="Find a card"
          hideLabel
          type="search"
          placeholder="Find a card"
          value={typed}
          onChange={setTyped}
        />
      </section>
      {found ? (
        <Panel title={found.length ? counted(found.length, "card") : "No card has that name"}>
          <CardList collection={collection} cards={found.slice(0, MOST_FOUND)} note={source} />
          {found.length > MOST_FOUND && (
            <p class="small muted">The first {MOST_FOUND}. Type more to narrow it.</p>
          )}
        </Panel>
      ) : (
        <div class="columns">
          <div class="stack">
            <Panel title="Wish list" actions={wishes.cards.length > 0 && <Button href="#/plan">Plan</Button>}>
              {!wishes.cards.length && (
                <p class="muted">Star a card, and the Plan tab finds the cheapest way to it.</p>
              )}
              {wishes.cards.length > 0 && (
                <CardList collection={collection} cards={wishes.cards} note={source} />
              )}
            </Panel>
            <OnePackAway collection={collection} />
          </div>
          <div class="stack">
            <ul class="panel menu" aria-label="Boosters">
              {table().boosters.map(({ name }, booster) => {
                const { share, owned } = progress(collection.ownership[booster] ?? []);
                return (
                  <li key={name + booster}>
                    <a class="menu-item booster-progress" href={`#/cards/${booster + 1}`}>
                      <strong class="grow">{name}</strong> <small class="figures">{owned}</small>
                      <Meter value={share} label={`${name}, cards owned`} />
                    </a>
                  </li>
                );
              })}
            </ul>
            <Tools />
          </div>
        </div>
      )}
    </>
  );
}

function Tools() {
  const action = useAction();
  const [confirming, setConfirming] = useState(false);
  const exportCsv = async () =>
    download("packseer-collection.csv", await call("cards.export_csv", { journal: journal() }));
  const startAfresh = async () => record(await call("shop.new_save", { table: table().id }));
  return (
    <>
      <Menu>
        <MenuItem
          icon="upload"
          title="Import a collection"
          note="From a pasted list or a CSV."
          href="#/cards/import"
        />
        <MenuItem icon="download" title="Export as CSV" onClick={() => action.run(exportCsv)} />
        <MenuItem
          icon="sun"
          title="This is a new save"
          note="Mark every card as not owned."
          onClick={() => setConfirming(true)}
        />
      </Menu>
      <ErrorNotice error={action.error} />
      {confirming && (
        <Confirm
          title="A new save?"
          action="Mark all as not owned"
          onConfirm={() => action.run(startAfresh)}
          onClose={() => setConfirming(false)}
        >
          <p>
            Every card becomes not owned, and every guarantee is off. Then mark any rare cards of your
            starting deck. You can undo this.
          </p>
        </Confirm>
      )}
    </>
  );
}
