import { useCall } from "../engine/hooks";
import type { DuelistView, TradeView } from "../engine/messages";
import { DUELISTS, useCartridge } from "../game/duelists/cartridge";
import { WhereAndWhen } from "../game/duelists/DayChart";
import { PlanSpares } from "../game/duelists/PlanSpares";
import { AnyOf, Held, TradeChance } from "../game/duelists/parts";
import { Undo } from "../game/Undo";
import { figure, rich, t, word } from "../locales";
import { journal } from "../session";
import { Button, ErrorNotice, Loading, Notice, Page, Panel } from "../ui";
import { Credit } from "./Credit";
import css from "./duelist.module.css";
import { FriendshipPanel } from "./Friendship";
import { StoryButton } from "./Story";

export function DuelistPage({ name }: { name: string }) {
  const { settings } = useCartridge();
  const { result, error } = useCall("duelists.duelist", { journal: journal(), settings, name });
  return (
    <Page title={result?.name ?? t("duelist-title")} back={DUELISTS} actions={<Undo />} wide>
      <ErrorNotice error={error} actions={<Button href={DUELISTS}>{t("duelist-see-everyone")}</Button>} />
      {result ? <Duelist view={result} /> : !error && <Loading>{t("duelist-loading")}</Loading>}
      <Credit />
    </Page>
  );
}

function Duelist({ view: { name, story, whereabouts, paces, trades } }: { view: DuelistView }) {
  return (
    <div class="columns">
      <div class="stack">
        <StoryButton story={story} />
        <Panel title={t("duelist-where")}>
          <WhereAndWhen name={name} whereabouts={whereabouts} />
          <ShadowGames name={name} times={whereabouts.shadow_games} />
        </Panel>
        {paces.length > 0 ? (
          <FriendshipPanel paces={paces} />
        ) : (
          <Notice>{t("duelist-no-friend", { name })}</Notice>
        )}
      </div>
      {trades.length > 0 && <Trades name={name} trades={trades} />}
    </div>
  );
}

function ShadowGames({ name, times }: { name: string; times: [city: number, time: number][] }) {
  const cities = [...new Set(times.map(([city]) => city))];
  const steps = times.map(([, time]) => time);
  if (!cities.length) return null;
  return (
    <p>
      {t("duelist-shadow", { name, any_of: cities.map(figure) })}{" "}
      {t("duelist-shadow-from", { time: Math.min(...steps) })}{" "}
      {t("duelist-shadow-until", { time: Math.max(...steps) })} {t("duelist-shadow-unknown")}
    </p>
  );
}

function Trades({ name, trades }: { name: string; trades: TradeView[] }) {
  const random = trades.filter((trade) => !trade.fixed);
  const [any] = random;
  return (
    <Panel title={t("trade-title")}>
      <p class="small muted">
        {t("trade-how", { name })} {t("trade-recipe")}
      </p>
      {trades
        .filter((trade) => trade.fixed)
        .map((trade) => (
          <section key={trade.offer.name} class={`stack ${css.trade}`}>
            <h3>{t("trade-fixed")}</h3>
            <Terms trades={[trade]} />
            {trade.obstacle && <Notice tone="warn">{word(trade.obstacle)}</Notice>}
            {trade.gives_god && <p class="small">{t("trade-god", { name })}</p>}
            <TradeChance trade={trade} />
            {!trade.obstacle && <PlanSpares prices={trade.prices} />}
          </section>
        ))}
      {any && (
        <section class={`stack ${css.trade}`}>
          <h3>{t("trade-random")}</h3>
          <Terms trades={random} />
          <TradeChance trade={any} />
        </section>
      )}
      {trades.some(({ offer }) => offer.ownership === "unknown") && (
        <p class="small muted">
          {rich("trade-unmarked", { link: <a href="#/cards">{t("trade-unmarked-link")}</a> })}
        </p>
      )}
    </Panel>
  );
}

/** The trades all have the same prices. */
function Terms({ trades }: { trades: TradeView[] }) {
  return (
    <dl class={css.terms}>
      <dt>{t("trade-offers")}</dt>
      <dd>
        {trades.map(({ offer }) => (
          <div key={offer.name}>
            <Held held={offer} />
          </div>
        ))}
      </dd>
      <dt>{t("trade-asks")}</dt>
      <dd>
        <AnyOf cards={trades[0]?.prices ?? []} />
      </dd>
    </dl>
  );
}
