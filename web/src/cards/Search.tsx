import { useState } from "preact/hooks";
import { RARITIES } from "../game/CardName";
import { limitWords, useLimits } from "../game/deckViews";
import { FRAMES } from "../game/Frame";
import { type AnyCard, allCards, cardMatches, factsOf, sourceOf } from "../game/facts";
import type { Collection } from "../game/holdings";
import { keyed, typeLine } from "../game/sheet/printed";
import { useTexts } from "../game/texts";
import { t } from "../locales";
import { locale } from "../locales/language";
import {
  Button,
  Disclosure,
  ErrorNotice,
  type Options,
  Panel,
  Segmented,
  SelectField,
  TextField,
} from "../ui";
import { CardList } from "./CardList";
import { NO_QUERY, type Query, runQuery } from "./query";

const PAGE = 40;
const POINTS = [500, 1000, 1500, 1800, 2000, 2500, 3000];

export function SearchFields({ query, onChange }: { query: Query; onChange: (query: Query) => unknown }) {
  const field = <Key extends keyof Query>(key: Key) => ({
    value: query[key],
    onChange: (value: Query[Key]) => onChange({ ...query, [key]: value }),
  });
  const select = <Key extends keyof Query>(key: Key, label: string, options: Options<Query[Key]>) => (
    <SelectField label={label} options={options} {...field(key)} />
  );
  const facts = allCards.value.flatMap((card) => factsOf(card) ?? []);
  const any = ["", t("cards-any")] as const;
  const terms = (key: "kind" | "attribute", id: "cards-type-name" | "cards-attribute-name") => [
    any,
    ...[...new Set(facts.flatMap((card) => card[key] ?? []))]
      .map((term) => [term, t(id, keyed(term))] as const)
      .sort(([, a], [, b]) => a.localeCompare(b, locale.value)),
  ];
  const byFacts = [
    ["attack", t("cards-attack")],
    ["defense", t("cards-defence")],
    ["level", t("cards-level")],
  ] as const;
  const numbers = (values: number[]) => [
    [0, t("cards-any")] as const,
    ...values.map((n) => [n, String(n)] as const),
  ];
  const levels = numbers([...new Set(facts.flatMap(({ level }) => level ?? []))].sort((a, b) => a - b));
  const { typed: _, show: __, ...folded } = query;
  const inUse = Object.values(folded).filter(Boolean).length;
  return (
    <>
      <TextField
        label={t("cards-find")}
        hideLabel
        type="search"
        placeholder={t("cards-find-how")}
        {...field("typed")}
      />
      <Segmented
        label={t("cards-show")}
        hideLabel
        options={[
          ["", t("cards-show-which", { kind: "all" })],
          ["missing", t("cards-show-which", { kind: "missing" })],
          ["owned", t("cards-show-which", { kind: "owned" })],
        ]}
        {...field("show")}
      />
      <Disclosure summary={inUse ? t("cards-filter-set", { count: inUse }) : t("cards-filter")}>
        <div class="fields">
          {select("sort", t("cards-sort"), [
            ["", t("cards-sort-name")],
            ["booster", t("cards-sort-booster")],
            ...(facts.length ? byFacts : []),
          ])}
          {select("rarity", t("cards-rarity"), [
            any,
            ...RARITIES.map((rarity) => [rarity, t("rarity", { rarity })] as const),
            ["trade", t("cards-rarity-trade")],
          ])}
          {select("sale", t("cards-sale"), [any, ["on", t("cards-on-sale")], ["off", t("cards-off-sale")]])}
          {select("limit", t("cards-limit"), [
            any,
            ["allowed", t("cards-allowed")],
            ["limited", t("cards-limited")],
            ["forbidden", t("cards-forbidden")],
          ])}
          {facts.length > 0 && (
            <>
              {select("frame", t("cards-colour"), [
                any,
                ["monster", t("cards-any-monster")],
                ...FRAMES.map((colour) => [colour, t("colour-and-kind", { colour })] as const),
              ])}
              {select("kind", t("cards-type"), terms("kind", "cards-type-name"))}
              {select("lowestLevel", t("cards-lowest-level"), levels)}
              {select("highestLevel", t("cards-highest-level"), levels)}
              {select("attack", t("cards-lowest-attack"), numbers(POINTS))}
              {select("defense", t("cards-lowest-defence"), numbers(POINTS))}
              {select("attribute", t("cards-attribute"), terms("attribute", "cards-attribute-name"))}
            </>
          )}
        </div>
        {!facts.length && <p class="small muted">{t("cards-no-facts")}</p>}
      </Disclosure>
    </>
  );
}

export function Results(props: {
  collection: Collection;
  query: Query;
  onChange: (query: Query) => unknown;
}) {
  const { collection, query } = props;
  const [more, setMore] = useState({ query, shown: PAGE });
  const shown = JSON.stringify(more.query) === JSON.stringify(query) ? more.shown : PAGE;
  const { textOf, error } = useTexts(!!query.typed.trim());
  const limitOf = useLimits();
  const found = runQuery(query, collection, textOf, limitOf);
  const clear = (
    <Button kind="quiet" onClick={() => props.onChange(NO_QUERY)}>
      {t("cards-clear")}
    </Button>
  );
  return (
    <Panel
      title={found.length ? t("card-count", { count: found.length }) : t("cards-no-match")}
      actions={clear}
    >
      <ErrorNotice error={error} />
      {!found.length && mayBeRenamed(query.typed) && <p class="muted">{t("cards-older-name")}</p>}
      <CardList
        collection={collection}
        cards={found.slice(0, shown)}
        note={(card) => describe(card, limitOf(card))}
      />
      {found.length > shown && (
        <Button onClick={() => setMore({ query, shown: shown + 2 * PAGE })}>{t("cards-show-more")}</Button>
      )}
    </Panel>
  );
}

/** No card has this name, and the facts are there to find it by its colour. */
function mayBeRenamed(typed: string): boolean {
  return allCards.value.some(factsOf) && !allCards.value.some(cardMatches(typed.trim()));
}

function describe(card: AnyCard, limit: number | null | undefined): string {
  const facts = factsOf(card);
  const figures = facts?.level
    ? t("cards-figures", { level: facts.level, first: String(facts.attack), second: String(facts.defense) })
    : facts && typeLine(facts);
  return [figures, limitWords(limit), sourceOf(card)].filter(Boolean).join(" · ");
}
