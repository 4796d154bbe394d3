// The wanted cards.
import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { MOST_WANTS, type PlanWant } from "../engine/messages";
import { boosterName, CardName, cardName } from "../game/CardName";
import { CardPicker } from "../game/CardPicker";
import { isFor, wanting } from "../game/plan/document";
import { type CardId, journal, useWishes } from "../session";
import { Button, counted, ErrorNotice, Notice, Sheet, Tag, useAction } from "../ui";
import { cardOf, type PlanSettings } from "./settings";

/** Picking a card asks for one more copy than the collection holds. */
export function Wants({ plan }: { plan: PlanSettings }) {
  const { settings, update, change, held, progress, starred, leftOut, tooMany } = plan;
  const { wants } = settings;
  const [adding, setAdding] = useState(false);
  const action = useAction();
  const { traded } = useWishes();
  const add = async (card: CardId) => {
    setAdding(false);
    const asked = { ...settings, wants: [{ booster: card[0], position: card[1], copies: 1 }] };
    const [owned = 0] = (await call("plan.wanted", { journal: journal(), settings: asked })).owned;
    const copies = Math.max(owned, wants.find(isFor(card))?.copies ?? 0) + 1;
    await update(
      (before) => {
        // "Any one" waits for a copy beyond those owned now.
        const others = (before.held ?? []).filter((want) => !isFor(card)(want));
        return {
          ...wanting(before, card, copies),
          held: [...others, ...asked.wants.map((w) => ({ ...w, copies: owned }))],
        };
      },
      `wanting ${cardName(card)}`,
    );
  };
  const fewer = (want: PlanWant) =>
    update((before) => wanting(before, cardOf(want), want.copies - 1), `one fewer ${cardName(cardOf(want))}`);
  const remove = (card: CardId) =>
    update(
      (before) => ({
        ...before,
        wants: (before.wants ?? []).filter((want) => !isFor(card)(want)),
        // Only cards that are still starred need leaving out.
        left_out: [...(before.left_out ?? []), card].filter((other) =>
          starred.some((star) => String(star) === String(other)),
        ),
      }),
      `removing ${cardName(card)} from the plan`,
    );
  const picker = (
    <CardPicker label="Which card do you want?" onPick={(card) => action.run(() => add(card))} />
  );
  return (
    <>
      <ErrorNotice error={action.error} />
      {wants.length ? (
        <ul class="bare wants" aria-label="Wanted cards">
          {wants.map((want, n) => {
            const card = cardOf(want);
            const name = cardName(card);
            const more = want.copies - (held[n]?.copies ?? 0);
            return (
              <li key={String(card)}>
                <span class="grow">
                  <CardName card={card} /> {more > 1 && <Tag>×{more}</Tag>}
                  {more < 1 && !progress.pending && <Tag tone="good">Got it</Tag>}
                  <small class="muted">{boosterName(want.booster)}</small>
                </span>
                <Button
                  kind="quiet"
                  icon="plus"
                  label={`One more ${name}`}
                  onClick={() => action.run(() => add(card))}
                />
                <Button
                  kind="quiet"
                  icon={more > 1 ? "minus" : "close"}
                  label={more > 1 ? `One fewer ${name}` : `Remove ${name}`}
                  onClick={() => (more > 1 ? fewer(want) : remove(card))}
                />
              </li>
            );
          })}
        </ul>
      ) : (
        (progress.result || !(plan.asked.settings.wants?.length || starred.length)) && picker
      )}
      {(wants.length > 0 || leftOut > 0) && (
        <div class="row">
          {wants.length > 0 && (
            <Button
              kind="quiet"
              icon="search"
              disabled={wants.length >= MOST_WANTS}
              onClick={() => setAdding(true)}
            >
              Add a card
            </Button>
          )}
          {leftOut > 0 ? (
            <Button
              kind="quiet"
              icon="star"
              onClick={() => change({ left_out: [] }, "putting starred cards back")}
            >
              Put back {counted(leftOut, "starred card")}
            </Button>
          ) : (
            starred.length > 0 && <span class="small muted">With your wish list</span>
          )}
          {tooMany > 0 && (
            <span class="small muted">
              A plan takes {MOST_WANTS} cards, so {tooMany} more must wait.
            </span>
          )}
        </div>
      )}
      {traded.length > 0 && (
        <p class="small traded">
          Only by trade, so tap for the steps:{" "}
          {traded.map((name) => (
            <CardName key={name} card={name} />
          ))}
        </p>
      )}
      {adding && (
        <Sheet title="Add a card" onClose={() => setAdding(false)}>
          {picker}
        </Sheet>
      )}
    </>
  );
}

/** The goal is met: every card has come, or one of them for "Any one". */
export function Met({ plan: { settings, arrived, held, change } }: { plan: PlanSettings }) {
  const [first] = arrived;
  const others = settings.wants.some(({ copies }, n) => copies > (held[n]?.copies ?? 0));
  if (!first || !others) {
    return (
      <Notice tone="good" title="You have every card on this list.">
        Add another, or ask for one more copy.
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      title={`You have ${cardName(cardOf(first))}.`}
      actions={<Button onClick={() => change({ held }, "going for another card")}>Go for another</Button>}
    >
      Any one card was the goal, so the plan ends here.
    </Notice>
  );
}
