import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { Choice, DayView, NextPackView, Opening, SlotView } from "../engine/messages";
import { Ask } from "../game/Ask";
import { entryAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName, CardName, cardAt, RARITY_WORDS, RarityMark } from "../game/CardName";
import { day, journal, record } from "../session";
import { Button, Disclosure, ErrorNotice, Loading, percent, Sheet, Tag, toast } from "../ui";

/** One booster's box and its next pack, for each kind of slot. */
export function NextPack({ view, booster }: { view: DayView; booster: number }) {
  const inView = view.next.booster === booster;
  const asked = useCall("shop.next_pack", inView ? null : { journal: journal(), booster });
  const next = inView ? { ...asked, result: view.next } : asked;
  const slots = view.boxes[booster];
  const [opening, ...others] = next.result?.forecast?.openings ?? [];
  const count = next.result?.forecast?.count ?? 0;
  const stale = next.pending || day.value.pending;
  const shared = next.result && { next: next.result, slots, stale, unsure: count > 1 };
  return (
    <section class="panel stack next-pack" aria-label="Next pack" aria-busy={stale}>
      <div class="row">
        <h2 class="grow">{boosterName(booster)}</h2>
        <span class="to-boxes">
          <Button kind="quiet" onClick={() => document.querySelector(".all-boxes")?.scrollIntoView()}>
            All boxes ↓
          </Button>
        </span>
      </div>
      <Box large slots={slots} odds={hasOdds(slots)} hrefFor={(slot) => entryAddress(booster, slot)} />
      <ErrorNotice error={next.error} />
      {!shared && !next.error && <Loading>Looking ahead…</Loading>}
      {shared && !opening && (
        <p class="muted">
          {slots?.every((slot) => slot.sold)
            ? "Sold out for today. Choose another booster."
            : "Too many possibilities to forecast. Tap the next slot you buy, and enter its cards."}
        </p>
      )}
      {shared && opening && <Outcome {...shared} opening={opening} />}
      {view.question && count > 1 && (
        <Ask question={view.question} why="One answer may make this forecast certain." disabled={stale} />
      )}
      {shared && others.length > 0 && (
        <Disclosure summary={count === 2 ? "The other possibility" : `${count - 1} other possibilities`}>
          {others.map((other) => (
            <Outcome key={String(other.commons)} {...shared} opening={other} />
          ))}
          {count > others.length + 1 && <p class="small muted">Only the likeliest are listed.</p>}
        </Disclosure>
      )}
      {opening && (
        <p class="small muted">
          {opening.choices.every((choice) => choice.slots.length)
            ? "Got other cards? Tap that slot in the box and enter them."
            : "When you buy, tap that slot in the box."}
        </p>
      )}
    </section>
  );
}

interface OutcomeProps {
  next: NextPackView;
  opening: Opening;
  slots: SlotView[] | undefined;
  /** The forecast is being brought up to date, so it must not be recorded. */
  stale: boolean;
  unsure: boolean;
}

function Outcome(props: OutcomeProps) {
  const { next, opening, unsure } = props;
  return (
    <div class="outcome">
      <h3>
        {unsure ? "Next pack may start with" : "Next pack starts with"}{" "}
        {unsure && <Tag tone="warn">about {percent(opening.chance)}</Tag>}
      </h3>
      {opening.supposed && <p class="small muted">If the guarantee picked your last rare card.</p>}
      <ol class="commons bare">
        {opening.commons.map((position, place) => (
          <li key={position}>
            <b>{place + 1}</b>{" "}
            <CardName card={[next.booster, position]} ownership={next.ownership[position]} />
          </li>
        ))}
      </ol>
      <h3 class="row">
        <span class="grow">and ends with</span>
        {opening.choices.some((choice) => choice.slots.length) && (
          <span class="small muted">Tap the slot you bought</span>
        )}
      </h3>
      <ul class="bare">
        {opening.choices.map((choice) => (
          <Ending key={choice.rarity} {...props} choice={choice} />
        ))}
      </ul>
    </div>
  );
}

function Ending({ next, opening, slots, choice, stale }: OutcomeProps & { choice: Choice }) {
  const [asking, setAsking] = useState(false);
  const { booster, ownership } = next;
  const [likeliest, ...others] = choice.endings;
  if (!likeliest) return null;
  const question = next.questions.find(({ rarity }) => rarity === choice.rarity);
  const bought = async (card: number, slot: number | null) => {
    if (stale || day.peek().pending) return;
    setAsking(false);
    await record({ kind: "pack", booster, slot, cards: [...opening.commons, card] });
    toast(`Recorded the pack with ${cardAt([booster, card]).name}.`);
  };
  const slotButtons = (card: number) => (
    // After a tap another slot slides under the finger, so the second half of a double tap is dropped.
    <span class="slot-buttons" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      {choice.slots.map((slot) => (
        <Button key={slot} label={`Bought slot ${slot}`} onClick={() => bought(card, slot)}>
          {slot}
        </Button>
      ))}
    </span>
  );
  return (
    <li class={`ending is-${choice.rarity}`} data-rarity={choice.rarity}>
      <RarityMark rarity={choice.rarity} />
      {others.length ? (
        <button type="button" class="ending-card unsure" onClick={() => setAsking(true)}>
          <CardName plain card={[booster, likeliest.card]} ownership={ownership[likeliest.card]} />
          <small>
            {likeliest.supposed || likeliest.chance < 0.6 ? `or ${others.length} more` : "unless guaranteed"}
          </small>
        </button>
      ) : (
        <span class="ending-card">
          <CardName plain card={[booster, likeliest.card]} ownership={ownership[likeliest.card]} />
        </span>
      )}
      {choice.slots.length ? slotButtons(likeliest.card) : <BestSlot slots={slots} choice={choice} />}
      {asking && (
        <Sheet title={`The next ${RARITY_WORDS[choice.rarity]}`} onClose={() => setAsking(false)}>
          <p class="small muted">
            After two duplicates of a rarity, the game guarantees a card that you do not own. So this one
            depends on your collection.
          </p>
          <ul class="bare">
            {choice.endings.map(({ card, supposed }) => (
              <li key={card} class={`ending is-${choice.rarity}`}>
                <span class="ending-card">
                  <CardName plain card={[booster, card]} ownership={ownership[card]} />
                  {supposed && <small>if the guarantee is on</small>}
                </span>
                {slotButtons(card)}
              </li>
            ))}
          </ul>
          {question && <Ask key={question.text} question={question} disabled={stale} />}
          {!others.length && <p role="status">That settles it.</p>}
        </Sheet>
      )}
    </li>
  );
}

/** No slot is sure to hold this kind of pack: the one with the best odds. */
function BestSlot({ slots, choice }: { slots: SlotView[] | undefined; choice: Choice }) {
  const odds = (slots ?? []).map(({ sold, odds }) =>
    sold ? 0 : (Object.fromEntries(odds)[choice.rarity] ?? 0),
  );
  const best = Math.max(0, ...odds);
  if (!best) return null;
  const where = slots?.every(({ sold }, n) => sold || odds[n] === best)
    ? "each slot"
    : `slot ${odds.indexOf(best) + 1}`;
  return (
    <span class="small muted">
      {percent(best)} in {where}
    </span>
  );
}
