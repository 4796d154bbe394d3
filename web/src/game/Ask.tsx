import { useState } from "preact/hooks";
import type { Question } from "../engine/messages";
import { record } from "../session";
import { Button, Checkbox } from "../ui";
import { cardAt } from "./CardName";

/** A question from the engine. Ignoring it is always fine. */
export function Ask({ question, why, disabled }: { question: Question; why?: string; disabled: boolean }) {
  const [owned, setOwned] = useState<Record<number, boolean>>({});
  // Owning a card says "at least one", since the player was not asked how many.
  const answer = () =>
    record({ kind: "own", cards: question.cards.map(([b, p]) => [b, p, owned[p] ? 1 : 0, !owned[p]]) });
  return (
    <fieldset class="ask">
      <legend>{question.text}</legend>
      {why && <p class="small muted">{why}</p>}
      {question.cards.map((card) => (
        <Checkbox
          key={card[1]}
          value={!!owned[card[1]]}
          onChange={(has) => setOwned({ ...owned, [card[1]]: has })}
        >
          {cardAt(card).name}
        </Checkbox>
      ))}
      <div class="row">
        {question.replies.map(({ label, entry }) => (
          <Button key={label} grow disabled={disabled} onClick={() => record(entry)}>
            {label}
          </Button>
        ))}
        {question.cards.length > 0 && (
          <Button kind="primary" grow disabled={disabled} onClick={answer}>
            {Object.values(owned).includes(true) ? "I own those ticked" : "I own none of these"}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
