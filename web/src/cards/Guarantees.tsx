import type { CollectionView } from "../engine/messages";
import { RARITIES } from "../game/CardName";
import { say, t } from "../locales";
import { recordAs } from "../session";
import { Disclosure, SelectField } from "../ui";

/** The sets of counts that a guarantee may be known to have. */
const COUNTS = [
  ["0", "none"],
  ["1", "one"],
  ["2", "two"],
  ["0,1", "under-two"],
  ["1,2", "some"],
  ["0,2", "not-one"],
  ["0,1,2", "unknown"],
] as const;

export function Guarantees({ view, booster }: { view: CollectionView; booster: number }) {
  return (
    <Disclosure summary={t("cards-guarantee")}>
      <p class="small muted">
        {t("guarantee")} {t("cards-guarantee-note")}
      </p>
      {RARITIES.map((rarity) => {
        const counts = view.guarantees[booster]?.[rarity];
        const tell = (value: string) =>
          recordAs(say("action-repeats"), {
            kind: "own",
            cards: [],
            guarantees: [[booster, rarity, value.split(",").map(Number)]],
          });
        return (
          counts && (
            <SelectField
              key={rarity}
              label={t("cards-repeats", { rarity })}
              value={String(counts)}
              options={COUNTS.filter(([value]) => value.length !== 3 || value === String(counts)).map(
                ([value, kind]) => [value, t("cards-repeats-count", { kind })] as const,
              )}
              onChange={tell}
            />
          )
        );
      })}
    </Disclosure>
  );
}
