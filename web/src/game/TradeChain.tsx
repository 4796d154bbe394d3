// Every way to get a card other than from a booster. A card's sheet loads this when it opens.
import { useCall } from "../engine/hooks";
import type { TradeChainView } from "../engine/messages";
import { word } from "../locales";
import { journal } from "../session";
import { Disclosure, ErrorNotice, Loading, Notice } from "../ui";
import { duelistAddress, useCartridge } from "./duelists/cartridge";
import { WhereAndWhen } from "./duelists/DayChart";
import { PlanSpares } from "./duelists/PlanSpares";
import { AnyOf, effortWords, RECIPE_NOTE, RegionField, TradeChance } from "./duelists/parts";
import { cardName, cardNamed } from "./facts";

export default function TradeChain({ name }: { name: string }) {
  const { settings } = useCartridge();
  const { result, error } = useCall("duelists.card", { journal: journal(), settings, name });
  const inBooster = typeof cardNamed(name) !== "string";
  if (error) return inBooster ? <p class="small muted">{error}</p> : <ErrorNotice error={error} />;
  if (!result) return inBooster ? null : <Loading>Asking the duelists…</Loading>;
  const { chains, cups, obstacle, by_region, swaps } = result;
  const shown = (english: string) => cardName(cardNamed(english));
  return (
    <>
      {obstacle && <Notice tone="warn">{word(obstacle)}</Notice>}
      {by_region && !obstacle && <Notice>This card cannot be had on a US cartridge. Which is yours?</Notice>}
      {by_region && <RegionField />}
      {swaps.length > 0 && (
        <Notice title="From what you own:">
          {swaps
            .map((swap) => `Give ${swap.duelist} ${shown(swap.request ?? "")} for ${shown(swap.offer)}.`)
            .join(" ")}{" "}
          You give up the card that you trade.
        </Notice>
      )}
      {cups.map((cup) => (
        <p key={cup}>A prize in the {cup}.</p>
      ))}
      {chains.map((chain, index) => (
        <Disclosure
          key={index}
          open={!inBooster && index === 0}
          summary={`${chain.trade.fixed ? "Trade" : "Random trade"} with ${chain.trade.duelist}, for ${chain.trade.prices.map((price) => shown(price.name)).join(" or ")}`}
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
      {trade.fixed && <li>Beat the last boss. This trade is not offered before.</li>}
      <li>
        <p>
          Befriend <a href={duelistAddress(duelist)}>{duelist}</a>, and accept the offer to register. From a
          first meeting at level {level}, friendly takes about {effortWords(friendship.friendly)}
          {friendship.best && `, and best ${effortWords(friendship.best)}`}.
        </p>
      </li>
      <li>
        <WhereAndWhen name={duelist} whereabouts={whereabouts} />
      </li>
      <li>
        <p>
          Bring a spare <AnyOf cards={trade.prices} /> (one in no deck).
          {trade.gives_god && ` ${duelist} offers a god only while holding it.`}
        </p>
        <PlanSpares prices={trade.prices} />
      </li>
      <li>
        <TradeChance trade={trade} />
        <p class="small muted">{RECIPE_NOTE}</p>
      </li>
    </ol>
  );
}
