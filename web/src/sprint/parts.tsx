// Small pieces that the lab's views share.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SprintCard, SprintSet, SprintTally } from "../engine/messages";
import { figure } from "../locales";
import { Button, counted, SelectField } from "../ui";
import cardsCss from "./cards.module.css";
import tablesCss from "./tables.module.css";

const SHOWN_AT_ONCE = 40;
const GLYPHS = new Map([
  ["night", "M19 15A8 8 0 019 4a8.5 8.5 0 1010 11z"],
  [
    "day",
    "M12 16a4 4 0 100-8 4 4 0 000 8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  ],
  ["forest", "M12 3l5 7h-2l4 7H5l4-7H7zM12 17v4"],
  ["water", "M12 3c9 11 5 18 0 18S3 14 12 3z"],
  ["grass", "M12 21V5M8 21c0-6-1-9-4-11M16 21c0-6 1-9 4-11"],
]);

/** "+3.2", "−0.4", "0.0". */
export function signed(value: number): string {
  const size = Math.abs(value).toFixed(1);
  return `${Number(size) === 0 ? "" : value > 0 ? "+" : "−"}${size}`;
}

/** A field's picture, or its first letter if it is a designer's own. The name must be given beside it. */
export function Glyph({ field }: { field: string }) {
  const path = GLYPHS.get(field);
  return (
    <svg class={`icon ${cardsCss.glyph}`} data-field={field} viewBox="0 0 24 24" aria-hidden="true">
      {path ? (
        <path d={path} />
      ) : (
        <text x="12" y="19">
          {field === "none" ? "–" : [...field][0]}
        </text>
      )}
    </svg>
  );
}

export function Face({ card }: { card: SprintCard }) {
  return (
    <span class={`${cardsCss.face} figures`}>
      <b>{figure(card.attack)}</b> <Glyph field={card.field} /> {card.field}
    </span>
  );
}

/** `share` runs from 0 to 1. The figure must be given beside it. */
export function Bar({ share, kind }: { share: number; kind: "win" | "plain" }) {
  return (
    <span class={tablesCss.bar} aria-hidden="true">
      <span class={kind === "win" ? tablesCss.win : tablesCss.plain} style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function TallyBar({ tally: { wins, draws, losses } }: { tally: SprintTally }) {
  return (
    <span class={tablesCss.bar} aria-hidden="true">
      <span class={tablesCss.win} style={{ flexGrow: wins }} />
      <span style={{ flexGrow: draws }} />
      <span class={tablesCss.loss} style={{ flexGrow: losses }} />
    </span>
  );
}

/** A table too wide for the screen scrolls by itself, by keyboard too. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
    <section class={tablesCss.scroller} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function FigureTable({ headings, children }: { headings: string[]; children: ComponentChildren }) {
  return (
    <Scroller label={headings.join(", ")}>
      <table class={`${cardsCss.list} figures`}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Scroller>
  );
}

export function tallyWords({ wins, losses, draws }: SprintTally): string {
  return `${counted(wins, "win")}, ${counted(losses, "loss", "losses")}, ${counted(draws, "draw")}`;
}

export function DeckSelect(props: {
  label: string;
  cards: SprintSet;
  value: number;
  onChange: (deck: number) => unknown;
}) {
  return (
    <SelectField {...props} options={props.cards.decks.map((deck, index) => [index, deck.name] as const)} />
  );
}

/** The first part of a long list, and a button for more. */
export function useFirst<Item>(items: Item[]) {
  const [count, setCount] = useState(SHOWN_AT_ONCE);
  const more = items.length > count && (
    <Button onClick={() => setCount(count * 3)}>Show more ({figure(items.length - count)} left)</Button>
  );
  return { shown: items.slice(0, count), more };
}

/** A deck's cards as switches. Positions count from 1. */
export function CardPicker(props: {
  label: string;
  cards: SprintCard[];
  picked: number[];
  onToggle: (position: number) => unknown;
}) {
  const { shown, more } = useFirst(props.cards);
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class={cardsCss.picker}>
        {shown.map((card, index) => {
          const picked = props.picked.includes(index + 1);
          return (
            <Button
              key={index}
              pressed={picked}
              icon={picked ? "check" : undefined}
              onClick={() => props.onToggle(index + 1)}
            >
              <span class="grow">
                {card.name} <Face card={card} />
              </span>
            </Button>
          );
        })}
      </div>
      {more}
    </fieldset>
  );
}
