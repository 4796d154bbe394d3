// Every way to get a card other than from a booster. A card's sheet loads this when it opens.

import { useCall } from "../engine/hooks";
import type { TradeChainView } from "../engine/messages";
import { rich, t, word } from "../locales";
import { journal } from "../session";
import { Disclosure, ErrorNotice, Loading, Notice } from "../ui";
import { duelistAddress, useCartridge } from "./duelists/cartridge";
import { WhereAndWhen } from "./duelists/DayChart";
import { PlanSpares } from "./duelists/PlanSpares";
import { AnyOf, RegionField, TradeChance } from "./duelists/parts";
import { cardName, cardNamed } from "./facts";
import { keyed } from "./sheet/printed";

export default function TradeChain({ name }: { name: string }) {
  const { settings } = useCartridge();
  const { result, error } = useCall("duelists.card", { journal: journal(), settings, name });
  const inBooster = typeof cardNamed(name) !== "string";
  if (error) return inBooster ? <p class="small muted">{error}</p> : <ErrorNotice error={error} />;
  if (!result) return inBooster ? null : <Loading>{t("trade-loading")}</Loading>;
  const { chains, cups, obstacle, by_region, swaps } = result;
  const shown = (english: string) => cardName(cardNamed(english));
  return (
    <>
      {obstacle && <Notice tone="warn">{word(obstacle)}</Notice>}
      {by_region && !obstacle && <Notice>{t("trade-ask-region")}</Notice>}
      {by_region && <RegionField />}
      {swaps.length > 0 && (
        <Notice title={t("trade-from-owned")}>
          {swaps.map(
            ({ duelist, request, offer }) =>
              `${t("trade-swap", { name: duelist, card: request ?? "", other_card: offer })} `,
          )}
          {t("trade-swap-loses")}
        </Notice>
      )}
      {cups.map((cup) => (
        <p key={cup}>{t("trade-prize", keyed(cup))}</p>
      ))}
      {chains.map((chain, index) => (
        <Disclosure
          key={index}
          open={!inBooster && index === 0}
          summary={t("trade-with", {
            kind: chain.trade.fixed ? "fixed" : "random",
            name: chain.trade.duelist,
            any_of: chain.trade.prices.map((price) => shown(price.name)),
          })}
        >
          <Steps chain={chain} level={settings.level} />
        </Disclosure>
      ))}
    </>
  );
}

function Steps({
  chain: { trade, friendship, whereabouts },
  level,
}: {
  chain: TradeChainView;
  level: number;
}) {
  const { duelist } = trade;
  return (
    <ol class="trade-steps">
      {trade.fixed && <li>{t("trade-beat-boss")}</li>}
      <li>
        <p>
          {rich("trade-befriend", { name: <a href={duelistAddress(duelist)}>{duelist}</a> })}{" "}
          {t("trade-until-friendly", { level, ...friendship.friendly })}{" "}
          {friendship.best && t("trade-until-best", friendship.best)}
        </p>
      </li>
      <li>
        <WhereAndWhen name={duelist} whereabouts={whereabouts} />
      </li>
      <li>
        <p>
          {rich("trade-bring", { any_of: <AnyOf cards={trade.prices} /> })}{" "}
          {trade.gives_god && t("trade-god", { name: duelist })}
        </p>
        <PlanSpares prices={trade.prices} />
      </li>
      <li>
        <TradeChance trade={trade} />
        <p class="small muted">{t("trade-recipe")}</p>
      </li>
    </ol>
  );
}
