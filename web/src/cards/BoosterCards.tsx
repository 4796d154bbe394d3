import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ownership } from "../engine/types";
import { RARITIES, RARITY_WORDS } from "../game/CardName";
import { type AnyCard, boosterCards, cardAt, inNameOrder, tradeOnly } from "../game/facts";
import { type Collection, HOLDINGS } from "../game/holdings";
import { sessionState } from "../session";
import { Button, Checkbox, counted, Segmented } from "../ui";
import { CARDS, gridAddress } from "./addresses";
import { CardGrid, type Mark, OPPOSITE } from "./CardGrid";
import css from "./cards.module.css";
import { Guarantees } from "./Guarantees";
import { Progress } from "./Progress";

interface Group {
  title: string;
  cards: AnyCard[];
  roomy: boolean;
}

export function BoosterCards(props: { collection: Collection; booster: number; raresOnly: boolean }) {
  const { collection, booster, raresOnly } = props;
  const sorted = inNameOrder(boosterCards.value[booster] ?? []);
  const groups = RARITIES.filter((rarity) => !raresOnly || rarity !== "C").map((rarity) => ({
    title: `${RARITY_WORDS[rarity]}s`,
    cards: sorted.filter((card) => cardAt(card).rarity === rarity),
    roomy: !raresOnly && rarity !== "C",
  }));
  const next = boosterCards.value[booster + 1] && gridAddress(booster + 1, raresOnly);
  return (
    <Marking collection={collection} groups={groups} next={next}>
      <Button kind="quiet" href={gridAddress(booster, !raresOnly)}>
        {raresOnly ? "Show the commons too" : "Show only the rares"}
      </Button>
      <Guarantees view={collection.view} booster={booster} />
    </Marking>
  );
}

export function TradedCards({ collection }: { collection: Collection }) {
  const cards = inNameOrder(tradeOnly.value);
  return <Marking collection={collection} groups={[{ title: "in no booster", cards, roomy: true }]} />;
}

interface MarkingProps {
  collection: Collection;
  groups: Group[];
  /** The next booster's address. */
  next?: string;
  children?: ComponentChildren;
}

/** Grids of toggles, with the ways to set many at once. */
function Marking({ collection, groups, next, children }: MarkingProps) {
  const [firstTap, setFirstTap] = sessionState<Mark>("first-tap", "missing");
  // Chosen as the filter is turned on, so that a card does not vanish from under the finger that marks it.
  const [hidden, setHidden] = useState<Set<string>>();
  const all = groups.flatMap(({ cards }) => cards);
  const shown = (cards: AnyCard[]) => cards.filter((card) => !hidden?.has(String(card)));
  const those = (...states: Ownership[]) =>
    shown(all).filter((card) => states.includes(collection.ownership(card)));
  const mark = (cards: AnyCard[], as: Mark) =>
    collection.set(cards, HOLDINGS[as], `marking ${counted(cards.length, "card")} as ${as}`);
  const unknown = those("unknown");
  return (
    <>
      <Progress collection={collection} cards={all} />
      <Checkbox
        value={!!hidden}
        onChange={(on) => setHidden(on ? new Set(those("owned").map(String)) : undefined)}
      >
        Hide the cards I own
      </Checkbox>
      <Segmented
        label="What a first tap on a question mark means"
        hideLabel
        value={firstTap}
        onChange={setFirstTap}
        options={[
          ["missing", "Tap what I lack"],
          ["owned", "Tap what I own"],
        ]}
      />
      {groups.map(({ title, cards, roomy }) => (
        <section key={title} class={css.ownGroup} aria-label={title}>
          <h2>{title}</h2>
          {!shown(cards).length && <p class="small muted">You own them all.</p>}
          <CardGrid {...{ collection, firstTap, roomy }} cards={shown(cards)} />
        </section>
      ))}
      <div class="fields">
        <Button onClick={() => mark(those("missing", "unknown"), "owned")}>
          Mark all {shown(all).length} as owned
        </Button>
        <Button onClick={() => mark(those("owned", "unknown"), "missing")}>
          Mark all {shown(all).length} as missing
        </Button>
      </div>
      {children}
      <div class={`row ${css.ownBar} no-print`}>
        <Button grow disabled={!unknown.length} onClick={() => mark(unknown, OPPOSITE[firstTap])}>
          I {firstTap === "missing" ? "own" : "lack"} all the rest
        </Button>
        <Button kind={unknown.length ? "plain" : "primary"} href={next ?? CARDS}>
          {next ? "Next booster" : "Done"}
        </Button>
      </div>
    </>
  );
}
