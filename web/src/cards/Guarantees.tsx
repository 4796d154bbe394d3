import type { CollectionView } from "../engine/messages";
import { RARITIES, RARITY_WORDS } from "../game/CardName";
import { guaranteeWords } from "../game/NewSave";
import { recordAs } from "../session";
import { Disclosure, SelectField } from "../ui";

/** The sets of counts that a guarantee may be known to have. */
const COUNTS = [
  ["0", "None"],
  ["1", "One"],
  ["2", "Two or more: guarantee on"],
  ["0,1", "None or one"],
  ["1,2", "At least one"],
  ["0,2", "None, or two or more"],
  ["0,1,2", "I don't know"],
] as const;

export function Guarantees({ view, booster }: { view: CollectionView; booster: number }) {
  return (
    <Disclosure summary="The guarantee">
      <p class="small muted">{guaranteeWords()} Leave these alone unless you remember.</p>
      {RARITIES.map((rarity) => {
        const counts = view.guarantees[booster]?.[rarity];
        const tell = (value: string) =>
          recordAs("the count of repeats", {
            kind: "own",
            cards: [],
            guarantees: [[booster, rarity, value.split(",").map(Number)]],
          });
        return (
          counts && (
            <SelectField
              key={rarity}
              label={`Repeated ${RARITY_WORDS[rarity]}s since the last new one`}
              value={String(counts)}
              options={COUNTS.filter(([value]) => value.length !== 3 || value === String(counts))}
              onChange={tell}
            />
          )
        );
      })}
    </Disclosure>
  );
}
