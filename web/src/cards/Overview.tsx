import { DECKS } from "../game/decks";
import { type AnyCard, boosterCards, boosterName, cardAt, sourceOf, tradeOnly } from "../game/facts";
import type { Collection } from "../game/holdings";
import { LanguageSuggestion } from "../game/Language";
import { sayNewSave } from "../game/NewSave";
import { t } from "../locales";
import { sessionState, useWishes } from "../session";
import { Button, Menu, MenuItem, Meter, Panel } from "../ui";
import { gridAddress, IMPORT, TRADES } from "./addresses";
import { CardList } from "./CardList";
import css from "./cards.module.css";
import { OnePackAway } from "./OnePackAway";
import { Progress, progress } from "./Progress";
import { NO_QUERY } from "./query";
import { Results, SearchFields } from "./Search";
import { Tools } from "./Tools";

export function Overview({ collection }: { collection: Collection }) {
  const [query, setQuery] = sessionState("card-search", NO_QUERY);
  return (
    <>
      <LanguageSuggestion />
      <section class="panel stack" aria-label={t("cards-progress")}>
        <Progress collection={collection} cards={boosterCards.value.flat()} />
        <SearchFields query={query} onChange={setQuery} />
      </section>
      {Object.values(query).some(Boolean) ? (
        <Results collection={collection} query={query} onChange={setQuery} />
      ) : (
        <div class="columns">
          <div class="stack">
            <OldSave collection={collection} />
            <WishList collection={collection} />
            <OnePackAway collection={collection} />
          </div>
          <div class="stack">
            <ul class="panel menu" aria-label={t("cards-boosters")}>
              {boosterCards.value.map((cards, booster) => (
                <ProgressLink
                  key={booster}
                  name={boosterName(booster)}
                  href={gridAddress(booster)}
                  {...{ collection, cards }}
                />
              ))}
              {tradeOnly.value.length > 0 && (
                <ProgressLink
                  name={t("only-by-trade")}
                  href={TRADES}
                  collection={collection}
                  cards={tradeOnly.value}
                />
              )}
            </ul>
            <Tools />
          </div>
        </div>
      )}
    </>
  );
}

/** The ways to say what one owns. Marking goes on from the first booster that is not done. */
function OldSave({ collection }: { collection: Collection }) {
  const unknown = boosterCards.value.flat().filter((card) => collection.ownership(card) === "unknown");
  const [first] = unknown;
  const rare = unknown.find((card) => cardAt(card).rarity !== "C");
  if (!first) return null;
  return (
    <Menu>
      {rare && (
        <MenuItem
          icon="check"
          title={t("cards-mark-rares")}
          note={t("cards-mark-rares-note")}
          href={gridAddress(rare[0], true)}
        />
      )}
      <MenuItem
        icon="list"
        title={t("cards-mark-every")}
        note={t("cards-mark-every-note")}
        href={gridAddress(first[0])}
      />
      <MenuItem icon="upload" title={t("import-collection")} note={t("cards-import-note")} href={IMPORT} />
      <MenuItem
        icon="sun"
        title={t("shop-no-packs-before")}
        note={t("cards-new-save-note")}
        onClick={sayNewSave}
      />
    </Menu>
  );
}

function WishList({ collection }: { collection: Collection }) {
  const wishes = useWishes();
  const cards: AnyCard[] = [
    ...wishes.cards,
    ...wishes.traded.filter((name) => tradeOnly.value.includes(name)),
  ];
  const note = (card: AnyCard) => {
    const copies = typeof card === "string" ? 1 : wishes.copiesOf(card);
    return copies > 1 ? `${t("cards-copies-wanted", { count: copies })} · ${sourceOf(card)}` : sourceOf(card);
  };
  return (
    <Panel
      title={t("cards-wanted")}
      actions={wishes.cards.length > 0 && <Button href="#/plan">{t("cards-plan")}</Button>}
    >
      {cards.length ? (
        <CardList collection={collection} cards={cards} note={note} />
      ) : (
        <p class="muted">{t("cards-none-wanted")}</p>
      )}
      <Button kind="quiet" icon="upload" href={`${DECKS}/import`}>
        {t("cards-import-deck")}
      </Button>
    </Panel>
  );
}

function ProgressLink(props: { name: string; href: string; collection: Collection; cards: AnyCard[] }) {
  const { share, counts } = progress(props.collection, props.cards);
  return (
    <li>
      <a class={`menu-item ${css.boosterProgress}`} href={props.href}>
        <strong class="grow">{props.name}</strong> <small class="figures">{t("cards-share", counts)}</small>
        <Meter value={share} label={t("cards-meter-of", { name: props.name })} />
      </a>
    </li>
  );
}
