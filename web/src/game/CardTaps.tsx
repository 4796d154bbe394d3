import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { PACK_SIZE } from "../engine/messages";
import { t } from "../locales";
import { type CardId, sessionState } from "../session";
import { Button, Checkbox, TextField } from "../ui";
import { CardName, cardAt, cardName } from "./CardName";
import type { SeenCard } from "./draft";
import { FRAMES, FrameMark } from "./Frame";
import { boosterCards, cardMatches, type Frame, frameOf, framesOf, inNameOrder } from "./facts";
import { fold } from "./filter";
import { useTypingGoesHere } from "./typing";

const MISSED = "?";

interface CardTapsProps {
  booster: number;
  /** The place in the pack that is being asked for, from 0. */
  place: number;
  /** The positions that can come next. The others are dimmed, and can still be tapped. */
  fitting?: readonly number[] | null;
  onTap: (card: SeenCard) => unknown;
  /** Enter was pressed with nothing typed. */
  onEnter?: () => unknown;
  /** Stays on screen above the cards. */
  head: ComponentChildren;
  children?: ComponentChildren;
}

/** A booster's cards to choose one from, by name or by the colour of its frame. It needs no Python. */
export function CardTaps({ booster, place, fitting, onTap, onEnter, head, children }: CardTapsProps) {
  const [typed, setTyped] = useState("");
  const [tapped, setTapped] = useState<Frame>();
  const [noNames, setNoNames] = sessionState("colours-only", false);
  const misfit = useId();
  const typing = useTypingGoesHere();
  const held = framesOf(booster);
  const frames = FRAMES.filter((frame) => held.includes(frame));
  const coloursOnly = noNames && frames.length > 0;
  const text = typed.normalize("NFKC").trim().toLowerCase();
  const spelt = frames.find((colour) => fold(t("colour", { colour })) === fold(typed));
  const narrowed = spelt ?? tapped;
  useLayoutEffect(() => {
    // A shortened list is read from its top.
    if (tapped || text) scrollTo(0, 0);
  }, [tapped, text]);

  const all = boosterCards.value[booster] ?? [];
  const named = cardMatches(typed);
  const shown = inNameOrder(all).filter((card) => named(card) && (!tapped || frameOf(card) === tapped));
  const commons = shown.filter((card) => cardAt(card).rarity === "C");
  const rares = shown.filter((card) => !commons.includes(card));
  const groups = place < PACK_SIZE - 1 ? [commons, rares] : [rares, commons];
  const fits = ([, position]: CardId) => fitting?.includes(position) ?? true;
  const best = text && text !== MISSED ? likeliest(groups.flat(), text, fits) : undefined;
  // "yellow" is Yellow Luster Shield where that card can come, and else any yellow card.
  const byColour = spelt && !(best && fits(best) && !coloursOnly) ? spelt : undefined;
  const noSuchName = !shown.length && !spelt && text !== MISSED;
  // About one name in ten has changed since the cartridge was made, but no colour has.
  const offered = narrowed ? [narrowed] : noSuchName ? frames : [];

  const tap = (card: SeenCard) => {
    setTyped("");
    setTapped(undefined);
    onTap(card);
  };
  const tapColour = (frame: Frame) =>
    tap(all.filter((card) => frameOf(card) === frame).map(([, position]) => position));
  const enter = () => {
    if (!text) onEnter?.();
    else if (text === MISSED) tap(null);
    else if (byColour) tapColour(byColour);
    else if (best) tap(best[1]);
  };

  return (
    <>
      <div class="entry-bar">
        <div class="entry-head">{head}</div>
        <div class="row" ref={typing}>
          <div class="grow">
            <TextField
              label={t("entry-filter")}
              hideLabel
              type="search"
              placeholder={t("entry-filter-example")}
              value={typed}
              onChange={setTyped}
              onEnter={enter}
            />
          </div>
          <Button onClick={() => tap(null)}>{t("entry-missed")}</Button>
        </div>
        {frames.length > 0 && (
          <fieldset class="colours" aria-label={t("entry-colours")}>
            {frames.map((frame) => (
              <button
                type="button"
                key={frame}
                class={`frame-${frame} ${coloursOnly ? "alone" : ""}`}
                aria-label={t("entry-colour-button", { colour: frame })}
                aria-pressed={coloursOnly ? undefined : frame === tapped}
                onClick={() =>
                  coloursOnly ? tapColour(frame) : setTapped(frame === tapped ? undefined : frame)
                }
              >
                <FrameMark frame={frame} />
                {t("colour", { colour: frame })}
              </button>
            ))}
          </fieldset>
        )}
      </div>
      <div class="stack entry-list">
        {noSuchName && (
          <p class="muted">
            {tapped ? t("entry-no-name-in-colour", { colour: tapped }) : t("entry-no-name")}{" "}
            {t("entry-older-name")} {offered.length > 0 && t("entry-tap-colour")}
          </p>
        )}
        {offered.length > 0 && (
          <div class="card-grid">
            {offered.map((frame) => (
              <button
                type="button"
                key={frame}
                class={`${narrowed ? "some" : ""} ${byColour ? "on-enter" : ""}`}
                onClick={() => tapColour(frame)}
              >
                <FrameMark frame={frame} /> {t("entry-some-card", { colour: frame })}
              </button>
            ))}
          </div>
        )}
        {(narrowed || coloursOnly) && (
          <Checkbox
            value={coloursOnly}
            onChange={(on) => {
              setNoNames(on);
              setTapped(undefined);
            }}
          >
            {t("entry-colours-only")}
          </Checkbox>
        )}
        {(text || !coloursOnly) &&
          groups.map((group) => (
            <div class="card-grid" key={group === commons ? "commons" : "rares"}>
              {group.map((card) => (
                <button
                  type="button"
                  key={card[1]}
                  class={`${fits(card) ? "" : "dimmed"} ${card === best && !byColour ? "on-enter" : ""}`.trim()}
                  aria-describedby={fits(card) ? undefined : misfit}
                  onClick={() => tap(card[1])}
                >
                  <CardName inert card={card} />
                </button>
              ))}
            </div>
          ))}
        <span id={misfit} hidden>
          {t("entry-misfit")}
        </span>
        <p class="small muted with-keyboard">{t("entry-typing", { text: MISSED })}</p>
        {children}
      </div>
    </>
  );
}

/** The card that Enter takes: the one whose whole name was typed, or else the first that fits. */
function likeliest(cards: CardId[], typed: string, fits: (card: CardId) => boolean): CardId | undefined {
  return cards.find((card) => cardName(card).toLowerCase() === typed) ?? cards.find(fits) ?? cards[0];
}
