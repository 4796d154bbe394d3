import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { SprintSet } from "../engine/messages";
import { kept } from "../storage/kept";
import { Button, Icon, Panel } from "../ui";
import cardsCss from "./cards.module.css";
import { withDeck } from "./changes";
import { CardEditor, DeckEditor, RulesEditor } from "./Editors";
import { LiveMap } from "./HeatMap";
import { freeName, type Lab } from "./lab";
import { Bar, DeckSelect, Face, signed, useFirst } from "./parts";
import tablesCss from "./tables.module.css";

const NEW_ATTACK = 1500;

/** An open editor. Its draft starts from `start`, which may hold a card or a deck that is not saved yet. */
interface Editing {
  what: number | "deck" | "rules";
  deck: number;
  start: SprintSet;
}

export function CardsView({ lab }: { lab: Lab }) {
  const { cards } = lab;
  const [chosen, choose] = kept("sprint-deck", 0);
  const index = chosen < cards.decks.length ? chosen : 0;
  const deck = cards.decks[index];
  const [editing, setEditing] = useState<Editing>();
  const open = (what: Editing["what"], start = cards, of = index) => setEditing({ what, start, deck: of });
  const values = useCall("sprint.values", deck ? { cards, deck: deck.name } : null).result;
  const { shown, more } = useFirst(deck?.cards ?? []);
  const newCard = {
    name: "New card",
    attack: NEW_ATTACK,
    field: cards.tokens[0]?.field ?? lab.facts.no_field,
  };
  const addCard = () => {
    const held = deck?.cards ?? [];
    open(held.length, withDeck(cards, index, { cards: [...held, newCard] }));
  };
  const addDeck = () => {
    const added = { name: freeName("New deck", cards.decks), player: true, cards: [newCard] };
    open("deck", { ...cards, decks: [...cards.decks, added] }, cards.decks.length);
  };
  const editor = editing && {
    ...editing,
    lab,
    onClose: () => setEditing(undefined),
    onSaved: () => choose(editing.deck),
  };
  return (
    <div class="columns">
      <Panel>
        <div class={`row ${tablesCss.end}`}>
          <div class="grow">
            <DeckSelect label="Deck" cards={cards} value={index} onChange={choose} />
          </div>
          <Button icon="edit" label="Edit deck" onClick={() => open("deck")} />
        </div>
        <div class={`${cardsCss.cardsHead} small muted`} aria-hidden="true">
          <span class="grow">Choose a card to edit it</span>
          <span>Wins</span>
          <span>Carry</span>
        </div>
        <ul class={`bare ${cardsCss.cards}`}>
          {shown.map((card, place) => {
            const value = values?.[place];
            return (
              <li key={place}>
                <button type="button" class="menu-item" onClick={() => open(place)}>
                  <span class="grow">
                    <strong>{card.name}</strong> <Face card={card} />
                    {card.locked && <Icon name="lock" />}
                    {card.locked && <span class="unseen">, locked</span>}
                  </span>
                  <span class="figures">
                    <span class="unseen">, wins </span>
                    {value?.strength.toFixed(0)}%<Bar kind="win" share={(value?.strength ?? 0) / 100} />
                  </span>
                  <span class="figures">
                    <span class="unseen">, carry </span>
                    {value && signed(value.carry)}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
        {more}
        <p class="small muted">
          <b>Carry</b> is how many points a card adds to its deck’s share of duels won.
        </p>
        <div class="fields">
          <Button icon="plus" onClick={addCard}>
            Add card
          </Button>
          <Button icon="plus" onClick={addDeck}>
            Add deck
          </Button>
        </div>
        <Button icon="dice" onClick={() => open("rules")}>
          Tokens and multiplier
        </Button>
      </Panel>
      <Panel>
        <LiveMap cards={cards} linked />
      </Panel>
      {typeof editor?.what === "number" && <CardEditor {...editor} card={editor.what} />}
      {editor?.what === "deck" && <DeckEditor {...editor} />}
      {editor?.what === "rules" && <RulesEditor {...editor} />}
    </div>
  );
}
