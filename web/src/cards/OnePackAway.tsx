import { useState } from "preact/hooks";
import type { CollectionView, Reach } from "../engine/messages";
import { boosterAddress } from "../game/addresses";
import { boosterName, CardName } from "../game/CardName";
import { useWishes } from "../session";
import { Button, Icon, Panel } from "../ui";
import { holdingOf } from "./holdings";

const FEW = 4;

/** Cards that the very next pack of some booster holds, wished ones first. */
export function OnePackAway({ collection }: { collection: CollectionView }) {
  const wishes = useWishes();
  const [all, setAll] = useState(false);
  const reach = collection.reach?.toSorted((a, b) => Number(wishes.has(b.card)) - Number(wishes.has(a.card)));
  return (
    <Panel title="One pack away">
      {!reach && <p class="muted">Enter a pack in the Shop to see which missing cards come next.</p>}
      {reach?.length === 0 && <p class="muted">No next pack holds a card that you lack.</p>}
      {!!reach?.length && (
        <ul class="card-list bare">
          {reach.slice(0, all ? undefined : FEW).map((item) => {
            const { ownership } = holdingOf(collection, item.card);
            return (
              <li key={String(item.card)}>
                <a class="menu-item" href={boosterAddress(item.card[0])}>
                  <span class="grow">
                    <CardName card={item.card} ownership={ownership} />{" "}
                    <small>
                      {where(item)}
                      {ownership === "unknown" && " You may own it."}
                    </small>
                  </span>
                  <Icon name="next" />
                </a>
              </li>
            );
          })}
        </ul>
      )}
      {reach && reach.length > FEW && (
        <Button kind="quiet" onClick={() => setAll(!all)}>
          {all ? "Show fewer" : `Show all ${reach.length}`}
        </Button>
      )}
    </Panel>
  );
}

function where({ card, rarity, certain }: Reach): string {
  return `${certain ? "In" : "Perhaps in"} ${rarity ? `the next ${rarity} pack` : "any next pack"} of ${boosterName(card[0])}.`;
}
