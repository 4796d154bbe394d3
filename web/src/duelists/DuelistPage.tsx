import { useCall } from "../engine/hooks";
import type { DuelistView, TradeView } from "../engine/messages";
import { DUELISTS, useCartridge } from "../game/duelists/cartridge";
import { timeWords, WhereAndWhen } from "../game/duelists/DayChart";
import { PlanSpares } from "../game/duelists/PlanSpares";
import { AnyOf, Held, RECIPE_NOTE, TradeChance } from "../game/duelists/parts";
import { Undo } from "../game/Undo";
import { word } from "../locales";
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
    <Page title={result?.name ?? "Duelists"} back={DUELISTS} actions={<Undo />} wide>
      <ErrorNotice error={error} actions={<Button href={DUELISTS}>See everyone</Button>} />
      {result ? <Duelist view={result} /> : !error && <Loading>Unfolding the map…</Loading>}
      <Credit />
    </Page>
  );
}

function Duelist({ view: { name, story, whereabouts, paces, trades } }: { view: DuelistView }) {
  return (
    <div class="columns">
      <div class="stack">
        <StoryButton story={story} />
        <Panel title="Where and when">
          <WhereAndWhen name={name} whereabouts={whereabouts} />
          <ShadowGames name={name} times={whereabouts.shadow_games} />
        </Panel>
        {paces.length > 0 ? (
          <FriendshipPanel paces={paces} />
        ) : (
          <Notice>{name} never makes friends or trades.</Notice>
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
      A shadow game in city {cities.join(" or ")} may be against {name}, from {timeWords(Math.min(...steps))}{" "}
      until {timeWords(Math.max(...steps))}. When one happens is not known.
    </p>
  );
}

function Trades({ name, trades }: { name: string; trades: TradeView[] }) {
  const random = trades.filter((trade) => !trade.fixed);
  const [any] = random;
  return (
    <Panel title="Trades">
      <p class="small muted">
        Once friendly and registered, {name} may offer a trade after a duel, for a card that is in none of
        your decks. {RECIPE_NOTE}
      </p>
      {trades
        .filter((trade) => trade.fixed)
        .map((trade) => (
          <section key={trade.offer.name} class={`stack ${css.trade}`}>
            <h3>Fixed trade, after the last boss</h3>
            <Terms trades={[trade]} />
            {trade.obstacle && <Notice tone="warn">{word(trade.obstacle)}</Notice>}
            {trade.gives_god && <p class="small">{name} offers a god only while holding it.</p>}
            <TradeChance trade={trade} />
            {!trade.obstacle && <PlanSpares prices={trade.prices} />}
          </section>
        ))}
      {any && (
        <section class={`stack ${css.trade}`}>
          <h3>Random trades, with the chance of each</h3>
          <Terms trades={random} />
          <TradeChance trade={any} />
        </section>
      )}
      {trades.some(({ offer }) => offer.ownership === "unknown") && (
        <p class="small muted">
          A card is marked as missing once Packseer knows that you lack it. Tap it to say, or{" "}
          <a href="#/cards">enter your collection</a>.
        </p>
      )}
    </Panel>
  );
}

/** The trades all have the same prices. */
function Terms({ trades }: { trades: TradeView[] }) {
  return (
    <dl class={css.terms}>
      <dt>Offers</dt>
      <dd>
        {trades.map(({ offer }) => (
          <div key={offer.name}>
            <Held held={offer} />
          </div>
        ))}
      </dd>
      <dt>Asks for</dt>
      <dd>
        <AnyOf cards={trades[0]?.prices ?? []} />
      </dd>
    </dl>
  );
}
