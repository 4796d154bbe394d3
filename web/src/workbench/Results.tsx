import type { SearchState } from "../engine/hooks";
import {
  PERFECT_IV,
  type ResultCard,
  type ResultLink,
  type ResultPage,
  STAT_NAMES,
} from "../engine/messages";
import { Button, counted, Empty, Notice, SearchProgress, Tag } from "../ui";
import { addressOf } from "./address";
import css from "./workbench.module.css";

interface Props {
  search: SearchState<ResultPage> & { cancel(): void };
  /** Where each page after the first began. */
  pages: number[];
  advice: string;
  onTurn: (pages: number[]) => void;
  onFollow: (link: ResultLink) => void;
}

/** One page at a time, so that memory stays the same however far a player reads. */
export function Results({ search, pages, advice, onTurn, onFollow }: Props) {
  const { best, running, finished, error } = search;
  const { cards = [], notes = [], next = null } = best ?? {};
  const stopped = !running && !finished && !error;
  const onward = next === null ? undefined : () => onTurn([...pages, next]);
  const page = pages.length > 0 || (finished && onward) ? `, page ${pages.length + 1}` : "";
  return (
    <>
      <SearchProgress search={search} label="Searching…" />
      {stopped && (
        <Notice title="Stopped" actions={<Button onClick={onward ?? (() => onTurn(pages))}>Go on</Button>}>
          The rest has not been searched.
        </Notice>
      )}
      <div role="status">
        {cards.length > 0 && !running && <h2>{counted(cards.length, "result") + page}</h2>}
        {finished && !cards.length && (
          <Empty icon="search" title={pages.length ? "Nothing more" : "Nothing found"}>
            <p>{advice}</p>
          </Empty>
        )}
      </div>
      {notes.length > 0 && <p class="small muted">{notes.join(" ")}</p>}
      {cards.length > 0 && (
        <ol class="bare stack">
          {cards.map((card, index) => (
            <Card key={index} card={card} onFollow={onFollow} />
          ))}
        </ol>
      )}
      {!running && (pages.length > 0 || (finished && onward)) && (
        <nav class="fields" aria-label="Pages">
          <Button disabled={!pages.length} onClick={() => onTurn(pages.slice(0, -1))}>
            Previous
          </Button>
          <Button disabled={!onward} onClick={onward}>
            Next
          </Button>
        </nav>
      )}
    </>
  );
}

function Card({ card, onFollow }: { card: ResultCard } & Pick<Props, "onFollow">) {
  return (
    <li class={`panel stack ${css.card}`}>
      <div class="row">
        <h3 class="figures">{card.title}</h3>
        {card.badge && <Tag>{card.badge}</Tag>}
      </div>
      {card.ivs && (
        <dl class={`${css.ivs} figures`}>
          {card.ivs.map((iv, index) => (
            <div key={STAT_NAMES[index]} class={iv === PERFECT_IV ? css.perfect : undefined}>
              <dt>{STAT_NAMES[index]}</dt>
              <dd>{iv}</dd>
            </div>
          ))}
        </dl>
      )}
      <dl class={`${css.facts} figures`}>
        {card.facts.map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class={text.startsWith("0x") ? "mono" : undefined}>{text}</dd>
          </div>
        ))}
      </dl>
      {card.links.length > 0 && (
        <div class="row">
          {card.links.map((link, index) => (
            <Button
              key={link.label}
              kind={index ? "quiet" : "plain"}
              icon={"tool" in link.to ? undefined : "timer"}
              href={addressOf(link)}
              onClick={() => onFollow(link)}
            >
              {link.label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}
