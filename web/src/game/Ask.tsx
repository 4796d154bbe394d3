import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Message, Question, Reply } from "../engine/messages";
import { identity, t, word } from "../locales";
import { day, record } from "../session";
import { Button, Checkbox, Disclosure } from "../ui";
import { holdSpot } from "../ui/taps";
import { Box } from "./Box";
import { boosterName, CardName } from "./CardName";
import { PackLine } from "./PackLine";
import { setAside } from "./setAside";

const PACKS_SHOWN = 3;

interface AskingProps {
  /** Names the question, so that it can be set aside. */
  id: string;
  text: string;
  why?: Message | string;
  disabled?: boolean;
  /** Also called on "I don't know". */
  onUnknown?: () => unknown;
  /** One of the answers says "I don't know" already. */
  hasUnknown?: boolean;
  /** The ways to answer. */
  children?: ComponentChildren;
}

/** Every question looks like this, and can be answered with "I don't know". */
export function Asking({ id, text, why, disabled, onUnknown, hasUnknown, children }: AskingProps) {
  const unknown = () => {
    setAside().add(id);
    onUnknown?.();
  };
  return (
    // The next question is drawn where this one was.
    <fieldset class="ask" disabled={disabled} onClickCapture={holdOnAnswer}>
      <legend>{text}</legend>
      {why && <p class="small muted">{word(why)}</p>}
      {children}
      {!hasUnknown && (
        <Button kind="quiet" onClick={unknown}>
          {t("reply-not-known")}
        </Button>
      )}
    </fieldset>
  );
}

function holdOnAnswer({ target }: Event): void {
  if (target instanceof Element && target.closest("button")) holdSpot();
}

interface AskProps extends Pick<AskingProps, "why" | "disabled" | "onUnknown"> {
  question: Question;
  /** The box that a question about a slot is about. */
  booster?: number;
}

/** A question from the engine. */
export function Ask({ question, booster, ...asking }: AskProps) {
  const { replies, cards } = question;
  const packs = replies.filter(({ pack }) => pack);
  const slots =
    booster === undefined ? [] : replies.flatMap(({ slot, pack }) => (slot && !pack ? [slot] : []));
  const plain = replies.filter(({ slot, pack }) => !pack && !(slot && slots.length));
  const hasUnknown = replies.some(({ label }) => label && label.id === "reply-not-known");
  const answer = (reply: Reply | undefined) =>
    reply && !asking.disabled && !day.peek().pending && record(...reply.entries);
  return (
    <Asking id={identity(question.text)} text={word(question.text)} hasUnknown={hasUnknown} {...asking}>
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
      </div>
    </Asking>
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
        {Object.values(owned).includes(true) ? t("sure-own-ticked") : t("sure-own-none")}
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
        <Disclosure summary={t("sure-other-packs", { count: others.length })}>
          <ByBooster replies={others} onPick={onPick} />
        </Disclosure>
      )}
      {longer.length > 0 && (
        <Disclosure summary={t("sure-more-packs")}>
          <p class="small muted">{t("sure-choose-first")}</p>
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
