import "./packs.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Message, Question, Reply } from "../engine/messages";
import { identity, word } from "../locales/word";
import { day, record } from "../session";
import { Button, Checkbox, counted, Disclosure } from "../ui";
import { Box } from "./Box";
import { boosterName, CardName } from "./CardName";
import { PackLine } from "./PackLine";

const PACKS_SHOWN = 3;

interface AskProps {
  question: Question;
  why?: Message | string;
  /** The box that a question about a slot is about. */
  booster?: number;
  disabled: boolean;
  /** Further ways to answer. */
  children?: ComponentChildren;
}

/** A question from the engine. Ignoring it is always fine. */
export function Ask({ question, why, booster, disabled, children }: AskProps) {
  const { replies, cards } = question;
  const packs = replies.filter(({ pack }) => pack);
  const slots =
    booster === undefined ? [] : replies.flatMap(({ slot, pack }) => (slot && !pack ? [slot] : []));
  const plain = replies.filter(({ slot, pack }) => !pack && !(slot && slots.length));
  const answer = (reply: Reply | undefined) =>
    reply && !disabled && !day.peek().pending && record(...reply.entries);
  return (
    <fieldset class="ask" disabled={disabled}>
      <legend>{word(question.text)}</legend>
      {why && <p class="small muted">{word(why)}</p>}
      {booster !== undefined && slots.length > 0 && (
        <Box
          large
          slots={day.value.view?.boxes[booster]}
          marked={slots}
          pickable={slots}
          onPick={(slot) => answer(replies.find((reply) => reply.slot === slot))}
        />
      )}
      {packs.length > 0 && <WhichPack replies={packs} onPick={answer} />}
      {cards.length > 0 && <WhichOwned key={String(cards)} cards={cards} />}
      <div class="row">
        {plain.map((reply) => (
          <Button key={identity(reply.label)} grow onClick={() => answer(reply)}>
            {word(reply.label)}
          </Button>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

function WhichOwned({ cards }: Pick<Question, "cards">) {
  const [owned, setOwned] = useState<Record<number, boolean>>({});
  // Owning a card says "at least one", since the player was not asked how many.
  const answer = () =>
    record({ kind: "own", cards: cards.map(([b, p]) => [b, p, owned[p] ? 1 : 0, !owned[p]]) });
  return (
    <>
      {cards.map((card) => (
        <Checkbox
          key={card[1]}
          value={!!owned[card[1]]}
          onChange={(has) => setOwned({ ...owned, [card[1]]: has })}
        >
          <CardName inert plain card={card} />
        </Checkbox>
      ))}
      <Button kind="primary" onClick={answer}>
        {Object.values(owned).includes(true) ? "I own those ticked" : "I own none of these"}
      </Button>
    </>
  );
}

interface PackRepliesProps {
  replies: Reply[];
  onPick: (reply: Reply) => unknown;
}

/** The likeliest packs in view, and the others folded away by booster. */
function WhichPack({ replies, onPick }: PackRepliesProps) {
  const single = replies.filter(({ more }) => !more);
  const [others, longer] = [single.slice(PACKS_SHOWN), replies.filter(({ more }) => more)];
  return (
    <>
      <PackReplies replies={single.slice(0, PACKS_SHOWN)} onPick={onPick} />
      {others.length > 0 && (
        <Disclosure summary={`${counted(others.length, "other pack")} it could be`}>
          <ByBooster replies={others} onPick={onPick} />
        </Disclosure>
      )}
      {longer.length > 0 && (
        <Disclosure summary="It was more than one pack">
          <p class="small muted">Choose the first of them.</p>
          <ByBooster replies={longer} onPick={onPick} />
        </Disclosure>
      )}
    </>
  );
}

function ByBooster({ replies, onPick }: PackRepliesProps) {
  const [open, setOpen] = useState<number>();
  if (replies.length <= PACKS_SHOWN) return <PackReplies replies={replies} onPick={onPick} />;
  const boosters = [...new Set(replies.flatMap(({ pack }) => pack?.[0] ?? []))].sort((a, b) => a - b);
  return (
    <>
      {boosters.map((booster) => (
        <div key={booster} class="ask-booster">
          <Button pressed={booster === open} onClick={() => setOpen(booster === open ? undefined : booster)}>
            {boosterName(booster)}
          </Button>
          {booster === open && (
            <PackReplies replies={replies.filter(({ pack }) => pack?.[0] === booster)} onPick={onPick} />
          )}
        </div>
      ))}
    </>
  );
}

function PackReplies({ replies, onPick }: PackRepliesProps) {
  return (
    <>
      {replies.map((reply, n) => {
        if (!reply.pack) return null;
        const [booster, slot, rarity, cards] = reply.pack;
        return (
          <button type="button" key={n} class="pack-choice" onClick={() => onPick(reply)}>
            <PackLine pack={{ booster, slot, rarity, cards }} title={word(reply.label)} />
          </button>
        );
      })}
    </>
  );
}
