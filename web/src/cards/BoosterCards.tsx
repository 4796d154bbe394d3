import type { CollectionView } from "../engine/messages";
import { RARITIES, RARITY_WORDS } from "../game/CardName";
import { type CardId, record, table } from "../session";
import type { Rarity } from "../session/types";
import { Button, Meter, Panel, SelectField } from "../ui";
import { CardList } from "./CardList";
import { holdingOf, progress } from "./holdings";

/** The sets of counts that a guarantee may be known to have. */
const COUNTS = [
  ["0", "None"],
  ["1", "One"],
  ["2", "Two or more: guarantee on"],
  ["0,1", "None or one"],
  ["1,2", "At least one"],
  ["0,2", "None, or two or more"],
  ["0,1,2", "Unknown"],
] as const;

export function BoosterCards({ collection, booster }: { collection: CollectionView; booster: number }) {
  const { share, owned, unknown } = progress(collection.ownership[booster] ?? []);
  return (
    <>
      <p class="row">
        <strong class="grow">{owned} owned</strong> <span class="small muted">{unknown}</span>
      </p>
      <Meter value={share} label="Cards owned" />
      <div class="columns">
        <div class="stack">
          {RARITIES.slice(0, -1).map((rarity) => (
            <Shelf key={rarity} {...{ collection, booster, rarity }} />
          ))}
        </div>
        <Shelf {...{ collection, booster }} rarity="C" />
      </div>
    </>
  );
}

function Shelf({
  collection,
  booster,
  rarity,
}: {
  collection: CollectionView;
  booster: number;
  rarity: Rarity;
}) {
  const cards = [...(table().boosters[booster]?.cards.entries() ?? [])]
    .filter(([, card]) => card.rarity === rarity)
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, "en"))
    .map(([position]): CardId => [booster, position]);
  const unknown = cards.filter((card) => holdingOf(collection, card).ownership === "unknown");
  const counts = collection.guarantees[booster]?.[rarity];
  const words = `${RARITY_WORDS[rarity]}s`;
  return (
    <Panel title={words.replace(/^./, (letter) => letter.toUpperCase())}>
      <CardList collection={collection} cards={cards} />
      {unknown.length > 0 && (
        <Button
          kind="quiet"
          onClick={() => record({ kind: "own", cards: unknown.map((card) => [...card, 0, true]) })}
        >
          I lack the unknown {words}
        </Button>
      )}
      {counts && (
        <SelectField
          label={`Duplicate ${words} since the last new one`}
          value={String(counts)}
          options={COUNTS.filter(([value]) => value.length !== 3 || value === String(counts))}
          onChange={(value) =>
            record({ kind: "own", cards: [], guarantees: [[booster, rarity, value.split(",").map(Number)]] })
          }
        />
      )}
    </Panel>
  );
}
