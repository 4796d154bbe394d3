import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ownership } from "../engine/types";
import { RARITIES } from "../game/CardName";
import { type AnyCard, boosterCards, cardAt, inNameOrder, tradeOnly } from "../game/facts";
import { type Collection, HOLDINGS } from "../game/holdings";
import { say, t } from "../locales";
import { sessionState } from "../session";
import { Button, Checkbox, Segmented } from "../ui";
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
    title: t("cards-of-rarity", { rarity }),
    cards: sorted.filter((card) => cardAt(card).rarity === rarity),
    roomy: !raresOnly && rarity !== "C",
  }));
  const next = boosterCards.value[booster + 1] && gridAddress(booster + 1, raresOnly);
  return (
    <Marking collection={collection} groups={groups} next={next}>
      <Button kind="quiet" href={gridAddress(booster, !raresOnly)}>
        {raresOnly ? t("cards-show-commons") : t("cards-show-rares")}
      </Button>
      <Guarantees view={collection.view} booster={booster} />
    </Marking>
  );
}

export function TradedCards({ collection }: { collection: Collection }) {
  const cards = inNameOrder(tradeOnly.value);
  return (
    <Marking collection={collection} groups={[{ title: t("cards-in-no-booster"), cards, roomy: true }]} />
  );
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
    collection.set(
      cards,
      HOLDINGS[as],
      say(as === "owned" ? "action-mark-owned" : "action-mark-missing", { count: cards.length }),
    );
  const unknown = those("unknown");
  return (
    <>
      <Progress collection={collection} cards={all} />
      <Checkbox
        value={!!hidden}
        onChange={(on) => setHidden(on ? new Set(those("owned").map(String)) : undefined)}
      >
        {t("cards-hide-owned")}
      </Checkbox>
      <Segmented
        label={t("cards-first-tap")}
        hideLabel
        value={firstTap}
        onChange={setFirstTap}
        options={[
          ["missing", t("cards-tap-missing")],
          ["owned", t("cards-tap-owned")],
        ]}
      />
      {groups.map(({ title, cards, roomy }) => (
        <section key={title} class={css.ownGroup} aria-label={title}>
          <h2>{title}</h2>
          {!shown(cards).length && <p class="small muted">{t("cards-all-owned")}</p>}
          <CardGrid {...{ collection, firstTap, roomy }} cards={shown(cards)} />
        </section>
      ))}
      <div class="fields">
        <Button onClick={() => mark(those("missing", "unknown"), "owned")}>
          {t("cards-mark-all", { kind: "owned", count: shown(all).length })}
        </Button>
        <Button onClick={() => mark(those("owned", "unknown"), "missing")}>
          {t("cards-mark-all", { kind: "missing", count: shown(all).length })}
        </Button>
      </div>
      {children}
      <div class={`row ${css.ownBar} no-print`}>
        <Button grow disabled={!unknown.length} onClick={() => mark(unknown, OPPOSITE[firstTap])}>
          {t("cards-mark-rest", { kind: OPPOSITE[firstTap] })}
        </Button>
        <Button kind={unknown.length ? "plain" : "primary"} href={next ?? CARDS}>
          {next ? t("cards-next-booster") : t("cards-done")}
        </Button>
      </div>
    </>
  );
}
