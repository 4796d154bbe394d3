import { useCall } from "../engine/hooks";
import type { SprintCounting, SprintGap, SprintOverview, SprintSet, SprintTally } from "../engine/messages";
import { ErrorNotice, Loading, Tag } from "../ui";
import { Scroller, signed } from "./parts";
import tablesCss from "./tables.module.css";

export const AS_PLAYED: SprintCounting = { fields: true, replay: false };
const HOTTEST_GAP = 40;
const EVEN_GAP = 5;

/** The colour of a gap. The square root keeps small gaps apart. */
export function heat(gap: number, hottest = HOTTEST_GAP) {
  const strength = Math.sqrt(Math.min(1, Math.abs(gap) / hottest));
  return {
    "--hue": gap > 0 ? "var(--lab-win)" : "var(--lab-loss)",
    "--heat": `${Math.round(strength * 100)}%`,
  };
}

interface HeatMapProps {
  overview: SprintOverview;
  /** Show only this deck's row. */
  only?: number;
  /** Make each cell a link to its matchup. */
  linked?: boolean;
}

export function HeatMap({ overview: { rows, worst }, only, linked }: HeatMapProps) {
  const label = only === undefined ? "Heat map" : "This deck’s gaps";
  const columns = [...rows.entries()].filter(([index]) => index !== only);
  return (
    <Scroller label={label}>
      <table class={`${tablesCss.heat} figures`}>
        <caption class="unseen">Each row’s gap over each column, and its share of duels won</caption>
        <thead>
          <tr>
            <td />
            {columns.map(([index, { name }]) => (
              <th key={index} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()]
            .filter(([deck]) => only === undefined || deck === only)
            .map(([deck, row]) => (
              <tr key={deck}>
                <th scope="row">
                  <span>{row.name}</span>
                </th>
                {columns.map(([against, { name }]) => (
                  <Cell
                    key={against}
                    tally={row.against[against]}
                    worst={!!worst?.gap && worst.deck === row.name && worst.against === name}
                    href={linked ? `#/sprint/pair?deck=${deck}&against=${against}` : undefined}
                    pair={`${row.name} against ${name}`}
                  />
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Cell(props: { tally?: SprintTally | null; worst: boolean; href?: string; pair: string }) {
  const { tally, href } = props;
  if (!tally) return <td class={tablesCss.self} />;
  const figures = (
    <>
      <span class="unseen">{props.pair}: </span>
      <b>{signed(tally.gap)}</b> <small>{tally.percents[0].toFixed(1)}%</small>
    </>
  );
  return (
    <td class={props.worst ? `${tablesCss.hot} ${tablesCss.worst}` : tablesCss.hot} style={heat(tally.gap)}>
      {href ? <a href={href}>{figures}</a> : <div>{figures}</div>}
    </td>
  );
}

export function WorstGap({ worst }: { worst: SprintGap | null }) {
  if (!worst) return null;
  return (
    <p class={tablesCss.headline}>
      <span>
        <span class="small">Players’ worst gap</span> <b class="figures">{worst.gap.toFixed(1)}</b>
      </span>{" "}
      <Tag tone={worst.gap < EVEN_GAP ? "good" : "warn"}>
        {worst.gap ? `${worst.deck} over ${worst.against}` : "All even"}
      </Tag>
    </p>
  );
}

/** The heat map of any cards, kept up to date. */
export function LiveMap({ cards, ...map }: { cards: SprintSet } & Omit<HeatMapProps, "overview">) {
  const { result, error } = useCall("sprint.overview", { cards, counting: AS_PLAYED });
  if (!result) return error ? <ErrorNotice error={error} /> : <Loading>Counting duels…</Loading>;
  return (
    <div class={tablesCss.live}>
      <WorstGap worst={result.worst} />
      <HeatMap overview={result} {...map} />
    </div>
  );
}

export function RingChain({ links }: { links: { deck: string; gap?: number }[] }) {
  return (
    <p class={`${tablesCss.ring} figures`}>
      {links.map(({ deck, gap }) => (
        <>
          <b>{deck}</b>
          <span class={tablesCss.link}>
            <span class="unseen"> beats </span>
            {gap !== undefined && `${signed(gap)} `}
          </span>
        </>
      ))}
      <b>{links[0]?.deck}</b>
    </p>
  );
}
