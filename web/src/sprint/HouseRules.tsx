import { useCall } from "../engine/hooks";
import type { SprintChange } from "../engine/messages";
import { figure } from "../locales";
import { Button, Empty, ErrorNotice, Loading } from "../ui";
import cardsCss from "./cards.module.css";
import type { Lab } from "./lab";
import { Glyph } from "./parts";

export function HouseRules({ lab }: { lab: Lab }) {
  const { result, error } = useCall("sprint.house_rules", { cards: lab.cards, original: lab.original });
  if (!result) return error ? <ErrorNotice error={error} /> : <Loading />;
  if (!result.cards.length && !result.rules.length) {
    return (
      <Empty icon="print" title="No house rules yet">
        <p>Edit a card or run the balancer. The changed cards appear here, to print and keep in the box.</p>
        <Button kind="primary" href="#/sprint?view=balance">
          Balance the decks
        </Button>
      </Empty>
    );
  }
  return (
    <>
      <div class="row no-print">
        <Button grow kind="primary" icon="print" onClick={() => print()}>
          Print
        </Button>
      </div>
      <article class={`panel stack ${cardsCss.sheet}`}>
        <header>
          <h2>House rules: {lab.name}</h2>
          <p class="muted">
            The worst gap between players goes from <b>{result.worst_before.toFixed(1)}</b> to{" "}
            <b>{result.worst_after.toFixed(1)}</b> points. {result.gap_notes.join(" ")}
          </p>
        </header>
        {result.rules.length > 0 && (
          <ul>
            {result.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        )}
        <ul class={`bare ${cardsCss.slips}`} aria-label="Changed cards">
          {result.cards.map((change, index) => (
            <Slip key={index} change={change} />
          ))}
        </ul>
        <p class="small muted">Keep this sheet in the box, or cut out each slip and lay it over its card.</p>
      </article>
    </>
  );
}

function Slip({ change: { deck, before, after, copies } }: { change: SprintChange }) {
  const was = before && `${figure(before.attack)} ${before.field}`;
  return (
    <li>
      <span class={cardsCss.slipDeck}>{deck}</span>
      <div>
        <h3>{(after ?? before)?.name}</h3>
        {copies > 1 && <p class="small">For one copy of the {copies}</p>}
      </div>
      {after ? (
        <p class={cardsCss.slipFace}>
          <Glyph field={after.field} />
          <b class="figures">{figure(after.attack)}</b> {after.field}
        </p>
      ) : (
        <p class={cardsCss.slipFace}>Take it out</p>
      )}
      <p class="small muted">
        {!before
          ? "A new card"
          : after && after.name !== before.name
            ? `Replaces ${before.name}, ${was}`
            : `Was ${was}`}
      </p>
    </li>
  );
}
