import { useState } from "preact/hooks";
import { type CardId, table, useWishes } from "../session";
import { Icon, TextField } from "../ui";
import { boosterName, CardName } from "./CardName";
import { nameFilter } from "./filter";

const SHOWN = 8;

/** Search the whole shop for a card by name. */
export function CardPicker({
  label = "Find a card",
  onPick,
}: {
  label?: string;
  onPick: (card: CardId) => unknown;
}) {
  const [typed, setTyped] = useState("");
  const wishes = useWishes();
  const found = typed.trim() ? findCards(typed) : [];
  const pick = (card: CardId | undefined) => {
    if (!card) return;
    setTyped("");
    onPick(card);
  };
  return (
    <div class="stack">
      <TextField
        label={label}
        type="search"
        placeholder="Card name"
        value={typed}
        onChange={setTyped}
        onEnter={() => pick(found[0])}
        hint={typed.trim() && summary(found.length)}
      />
      {found.length > 0 && (
        <ul class="panel menu">
          {found.slice(0, SHOWN).map((card) => (
            <li key={String(card)}>
              <button type="button" class="menu-item" onClick={() => pick(card)}>
                <span class="grow">
                  <CardName card={card} inert /> <small>{boosterName(card[0])}</small>
                </span>
                <Icon name={wishes.has(card) ? "check" : "plus"} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Every card of the shop that matches, the shortest names first. */
export function findCards(typed: string): CardId[] {
  const matches = nameFilter(typed);
  return table()
    .boosters.flatMap(({ cards }, booster) =>
      cards.map((card, position) => ({ card, id: [booster, position] as CardId })),
    )
    .filter(({ card }) => matches(card))
    .sort((a, b) => a.card.name.length - b.card.name.length)
    .map(({ id }) => id);
}

function summary(found: number): string {
  if (!found) return "No card in the shop has that name.";
  return found > SHOWN ? `The first ${SHOWN} of ${found}. Type more to narrow it.` : "";
}
