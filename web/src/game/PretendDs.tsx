import type { ComponentChildren } from "preact";
import { useCall } from "../engine/hooks";
import { type Pack, type PretendGame, SLOTS } from "../engine/messages";
import { figure, t } from "../locales";
import { current } from "../session";
import { Icon } from "../ui";
import { Box } from "./Box";
import { CardName } from "./CardName";

interface PretendDsProps {
  /** The booster that is open in the game. Without one, the last pack bought stays on its screen. */
  booster?: number;
  /** The slots being opened. With none, the box is shown. */
  slots?: readonly (number | null)[];
  /** How many cards of the first pack have been tapped in. */
  entered?: number;
  children?: ComponentChildren;
}

/** The argument that practice calls take, or undefined if no pretend DS plays the game's part. */
export function pretendGame(): PretendGame | undefined {
  const { secret, table, entries } = current();
  return secret === undefined ? undefined : { table: table.id, secret, entries };
}

/** In practice, what the DS would be showing. Otherwise nothing. */
export function PretendDs({ booster, slots = [], entered, children }: PretendDsProps) {
  const game = pretendGame();
  const asked = game ? { game, booster: booster ?? null, slots: [...slots] } : null;
  const { result: screen } = useCall("practice.screen", asked);
  if (!screen) return null;
  const { at_counter, sold, packs, last } = screen;
  if (!at_counter) return <DsFrame title={t("pretend-away")} />;
  if (booster === undefined) {
    if (!last) return <DsFrame title={t("pretend-at-counter")} />;
    return (
      <DsFrame title={t("pretend-got", { booster: last.booster })}>
        <Cards pack={last} />
      </DsFrame>
    );
  }
  if (!slots.length) {
    const box = Array.from({ length: SLOTS }, (_, n) => ({ odds: [], sold: sold.includes(n + 1) }));
    return (
      <DsFrame title={t("pretend-box", { booster })}>
        <Box slots={box} />
        {children}
      </DsFrame>
    );
  }
  if (!packs.length) return <DsFrame title={t("pretend-sold")} />;
  return (
    <DsFrame title={t("pretend-opens", { count: packs.length })}>
      {packs.map((pack, n) => (
        <Cards key={pack.slot} pack={pack} next={n ? undefined : entered} />
      ))}
    </DsFrame>
  );
}

export function DsFrame({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <section class="ds" aria-label={t("pretend-ds")}>
      <p class="ds-title">
        <Icon name="console" />
        {t("pretend-caption", { first: title })}
      </p>
      {children}
    </section>
  );
}

function Cards({ pack, next }: { pack: Pack; next?: number }) {
  return (
    <ol class="bare">
      {pack.cards.map((position, place) => (
        <li key={position} class={place === next ? "next" : ""}>
          <b>{figure(place + 1)}</b> <CardName inert card={[pack.booster, position]} />
        </li>
      ))}
    </ol>
  );
}
