import { useState } from "preact/hooks";
import { RARITIES, RARITY_WORDS } from "../game/CardName";
import { limitWords, useLimits } from "../game/deckViews";
import { FRAME_WORDS, FRAMES } from "../game/Frame";
import { type AnyCard, allCards, factsOf, sourceOf } from "../game/facts";
import type { Collection } from "../game/holdings";
import { useTexts } from "../game/texts";
import {
  Button,
  counted,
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
const ANY = ["", "Any"] as const;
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
  const words = (key: "kind" | "attribute") => [
    ANY,
    ...[...new Set(facts.flatMap((card) => card[key] ?? []))].sort().map((word) => [word, word] as const),
  ];
  const numbers = (values: number[]) => [[0, "Any"] as const, ...values.map((n) => [n, String(n)] as const)];
  const levels = numbers([...new Set(facts.flatMap(({ level }) => level ?? []))].sort((a, b) => a - b));
  const { typed: _, show: __, ...folded } = query;
  const inUse = Object.values(folded).filter(Boolean).length;
  return (
    <>
      <TextField
        label="Find a card"
        hideLabel
        type="search"
        placeholder="Find a card by name or text"
        {...field("typed")}
      />
      <Segmented
        label="Show"
        hideLabel
        options={[
          ["", "All"],
          ["missing", "Missing"],
          ["owned", "Owned"],
        ]}
        {...field("show")}
      />
      <Disclosure summary={inUse ? `Filter and sort (${inUse} set)` : "Filter and sort"}>
        <div class="fields">
          {select("sort", "Sort by", [
            ["", "Name"],
            ["booster", "Booster"],
            ...(facts.length ? BY_FACTS : []),
          ])}
          {select("rarity", "Rarity", [
            ANY,
            ...RARITIES.map((r) => [r, RARITY_WORDS[r]] as const),
            ["trade", "only by trade"],
          ])}
          {select("sale", "In the shop", [ANY, ["on", "On sale"], ["off", "Not on sale"]])}
          {select("limit", "In a deck", [
            ANY,
            ["allowed", "Allowed"],
            ["limited", "Limited"],
            ["forbidden", "Forbidden"],
          ])}
          {facts.length > 0 && (
            <>
              {select("frame", "Kind of card", [
                ANY,
                ["monster", "Any monster"],
                ...FRAMES.map((f) => [f, FRAME_WORDS[f].word] as const),
              ])}
              {select("kind", "Type", words("kind"))}
              {select("lowestLevel", "Level at least", levels)}
              {select("highestLevel", "Level at most", levels)}
              {select("attack", "Attack at least", numbers(POINTS))}
              {select("defense", "Defence at least", numbers(POINTS))}
              {select("attribute", "Attribute", words("attribute"))}
            </>
          )}
        </div>
        {!facts.length && (
          <p class="small muted">
            There are no facts for these cards, so no types, levels or texts to search.
          </p>
        )}
      </Disclosure>
    </>
  );
}

const BY_FACTS = [
  ["attack", "Attack"],
  ["defense", "Defence"],
  ["level", "Level"],
] as const;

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
      Clear
    </Button>
  );
  return (
    <Panel title={found.length ? counted(found.length, "card") : "No card matches"} actions={clear}>
      <ErrorNotice error={error} />
      <CardList
        collection={collection}
        cards={found.slice(0, shown)}
        note={(card) => describe(card, limitOf(card))}
      />
      {found.length > shown && (
        <Button onClick={() => setMore({ query, shown: shown + 2 * PAGE })}>Show more</Button>
      )}
    </Panel>
  );
}

function describe(card: AnyCard, limit: number | null | undefined): string {
  const facts = factsOf(card);
  const figures = facts?.level ? `Level ${facts.level}, ${facts.attack} / ${facts.defense}` : facts?.type;
  return [figures, limitWords(limit), sourceOf(card)].filter(Boolean).join(" · ");
}
