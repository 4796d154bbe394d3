import { useState } from "preact/hooks";
import type { CollectionView } from "../engine/messages";
import { boosterAddress } from "../game/addresses";
import { boosterName, CardName, cardAt, RARITY_WORDS } from "../game/CardName";
import { type CardId, record, useWishes } from "../session";
import { Button, NumberField, Segmented, Sheet } from "../ui";
import { describeHolding, type Holding, holdingOf } from "./holdings";

const MOST_COPIES = 999_999;

interface CardListProps {
  collection: CollectionView;
  cards: CardId[];
  /** A line under each name. */
  note?: (card: CardId) => string;
}

/** Cards with their counts. Tapping one edits it; the star puts it on the wish list. */
export function CardList({ collection, cards, note }: CardListProps) {
  const wishes = useWishes();
  const [editing, setEditing] = useState<CardId>();
  return (
    <>
      <ul class="card-list bare">
        {cards.map((card) => {
          const holding = holdingOf(collection, card);
          return (
            <li key={String(card)}>
              <button type="button" class="menu-item" onClick={() => setEditing(card)}>
                <span class="grow">
                  <CardName card={card} /> {note && <small>{note(card)}</small>}
                </span>{" "}
                <span class={`holding ${holding.ownership}`}>{describeHolding(holding)}</span>
              </button>
              <Button
                kind="quiet"
                icon="star"
                label={`Wish for ${cardAt(card).name}`}
                pressed={wishes.has(card)}
                onClick={() => wishes.set(card, !wishes.has(card))}
              />
            </li>
          );
        })}
      </ul>
      {editing && (
        <EditCard
          card={editing}
          holding={holdingOf(collection, editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

function EditCard({ card, holding, onClose }: { card: CardId; holding: Holding; onClose: () => void }) {
  const [ownership, setOwnership] = useState(holding.ownership);
  const [copies, setCopies] = useState<number>();
  const { name, rarity } = cardAt(card);
  const save = async () => {
    // A count that the player did not touch keeps its "at least".
    const exact =
      ownership === "owned"
        ? copies !== undefined || (holding.exact && holding.copies > 0)
        : ownership === "missing";
    await record({
      kind: "own",
      cards: [[...card, ownership === "owned" ? (copies ?? Math.max(1, holding.copies)) : 0, exact]],
    });
    onClose();
  };
  return (
    <Sheet title={name} onClose={onClose}>
      <p>
        {rarity === "UR" ? "An" : "A"} {RARITY_WORDS[rarity]} from{" "}
        <a href={boosterAddress(card[0])}>{boosterName(card[0])}</a>.
      </p>
      <Segmented
        label="In your trunk"
        value={ownership}
        onChange={setOwnership}
        options={[
          ["owned", "Owned"],
          ["missing", "Not owned"],
          ["unknown", "Unknown"],
        ]}
      />
      {ownership === "owned" && (
        <NumberField
          label="Copies"
          value={copies ?? Math.max(1, holding.copies)}
          min={1}
          max={MOST_COPIES}
          onChange={setCopies}
        />
      )}
      <Button kind="primary" onClick={save}>
        Save
      </Button>
    </Sheet>
  );
}
