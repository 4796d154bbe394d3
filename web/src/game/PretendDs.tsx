import { useCall } from "../engine/hooks";
import { current } from "../session";
import { Icon } from "../ui";
import { boosterName, CardName } from "./CardName";

interface PretendDsProps {
  /** The pack being opened. Without it, the last one bought is shown. */
  booster?: number;
  slot?: number | null;
  entered?: number;
}

/** In practice, what the DS would be showing. Otherwise nothing. */
export function PretendDs({ booster, slot, entered }: PretendDsProps) {
  const { secret, table, entries } = current();
  const args = { table: table.id, entries, booster: booster ?? null, slot: slot ?? null };
  const { result: pack } = useCall("shop.pretend_ds", secret === undefined ? null : { ...args, secret });
  if (!pack) return null;
  return (
    <section class="ds" aria-label="Pretend DS">
      <h2>
        <Icon name="console" />
        {booster === undefined
          ? `The pretend DS gave, from ${boosterName(pack.booster)}`
          : "The pretend DS shows"}
      </h2>
      <ol class="bare">
        {pack.cards.map((position, place) => (
          <li key={position} class={place === entered ? "next" : ""}>
            <b>{place + 1}</b> {position !== null && <CardName card={[pack.booster, position]} />}
          </li>
        ))}
      </ol>
    </section>
  );
}
