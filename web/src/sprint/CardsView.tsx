import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import { Button, ErrorNotice, Icon, Panel, useAction } from "../ui";
import { withDeck } from "./changes";
import { CardEditor, DeckEditor, RulesEditor } from "./Editors";
import { LiveMap } from "./HeatMap";
import { freeName, type Lab } from "./lab";
import { Bar, DeckSelect, Face, signed, useFirst } from "./parts";

const NEW_ATTACK = 1500;
const chosenDeck = signal(0);

export function CardsView({ lab }: { lab: Lab }) {
  const { cards } = lab;
  const index = chosenDeck.value < cards.decks.length ? chosenDeck.value : 0;
  const deck = cards.decks[index];
  const [editing, setEditing] = useState<number | "deck" | "rules">();
  const values = useCall("sprint.values", deck ? { cards, deck: deck.name } : null).result;
  const { shown, more } = useFirst(deck?.cards ?? []);
  const { run, error } = useAction();
  const choose = (next: number) => {
    chosenDeck.value = next;
  };
  const newCard = {
    name: "New card",
    attack: NEW_ATTACK,
    field: cards.tokens[0]?.field ?? lab.facts.no_field,
  };
  const addCard = async () => {
    const held = deck?.cards ?? [];
    await lab.edit(withDeck(cards, index, { cards: [...held, newCard] }));
    setEditing(held.length);
  };
  const addDeck = async () => {
    const added = { name: freeName("New deck", cards.decks), player: true, cards: [newCard] };
    await lab.edit({ ...cards, decks: [...cards.decks, added] });
    choose(cards.decks.length);
    setEditing("deck");
  };
  const editor = { lab, deck: index, onClose: () => setEditing(undefined) };
  return (
    <div class="columns">
      <Panel>
        <div class="row lab-end">
          <div class="grow">
            <DeckSelect label="Deck" cards={cards} value={index} onChange={choose} />
          </div>
          <Button icon="edit" label="Edit deck" onClick={() => setEditing("deck")} />
        </div>
        <div class="lab-cards-head small muted" aria-hidden="true">
          <span class="grow">Choose a card to edit it</span>
          <span>Wins</span>
          <span>Carry</span>
        </div>
        <ul class="bare lab-cards">
          {shown.map((card, place) => {
            const value = values?.[place];
            return (
              <li key={place}>
                <button type="button" class="menu-item" onClick={() => setEditing(place)}>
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
          <Button icon="plus" onClick={() => run(addCard)}>
            Add card
          </Button>
          <Button icon="plus" onClick={() => run(addDeck)}>
            Add deck
          </Button>
        </div>
        <Button icon="dice" onClick={() => setEditing("rules")}>
          Tokens and multiplier
        </Button>
        <ErrorNotice error={error} />
      </Panel>
      <Panel>
        <LiveMap cards={cards} linked />
      </Panel>
      {typeof editing === "number" && <CardEditor {...editor} card={editing} />}
      {editing === "deck" && <DeckEditor {...editor} />}
      {editing === "rules" && <RulesEditor {...editor} />}
    </div>
  );
}
