import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import { CHAPTERS, type Lesson } from "../engine/messages";
import { current, sessionState, useWishes } from "../session";
import { leaveScratch } from "../session/session";
import { Button } from "../ui";
import { go } from "../ui/router";
import { HOME } from "./addresses";
import { CardName } from "./CardName";
import { DsFrame, PretendDs, pretendGame } from "./PretendDs";
import type { Purchase } from "./purchase";

const PLAN = "#/plan";
/** A short run, so that nobody waits long for their first beep. */
const TIMER = "#/timer?game=shop&frame=900";

interface CoachProps {
  at: "shop" | "plan" | "timer";
  /** In the Shop: the booster whose box is open. */
  booster?: number;
  /** On the Plan tab: the pack to buy next. */
  buying?: Purchase;
  /** On the Timer: whether a run is counting down. */
  running?: boolean;
}

/** In practice, what to do next and what the DS would be showing. Otherwise nothing. */
export function Coach(props: CoachProps) {
  const { at, booster, buying, running } = props;
  if (!pretendGame()) return null;
  return (
    <>
      {current().kind === "practice" && <Advice {...props} />}
      {running ? (
        <DsFrame title="You stand before the counter. A takes you up to it" />
      ) : buying ? (
        <Buying key={`${buying.booster} ${buying.slot}`} {...buying} />
      ) : (
        <PretendDs key={at} booster={booster} />
      )}
    </>
  );
}

/** The plan's next pack stays shut until it is bought, as it would in the game. */
function Buying({ booster, slot }: Purchase) {
  const [bought, setBought] = useState(false);
  return (
    <PretendDs booster={booster} slots={bought ? [slot] : []}>
      <Button icon="console" onClick={() => setBought(true)}>
        Take pack {slot} on the pretend DS
      </Button>
    </PretendDs>
  );
}

function Advice(props: CoachProps) {
  const game = pretendGame();
  const wishes = useWishes();
  const [skipped, setSkipped] = sessionState("lessons-skipped", 0);
  const { result: lesson } = useCall("practice.coach", game ? { game, wished: wishes.cards, skipped } : null);
  if (!lesson) return null;
  const { title, text, action } = words(lesson, props, wishes);
  return (
    <section class="coach" aria-label="Coach">
      <div class="row">
        <h2 class="grow">
          {lesson.task !== "done" && `Lesson ${lesson.chapter} of ${CHAPTERS}: `}
          {title}
        </h2>
        {lesson.task !== "done" && (
          <Button kind="quiet" label="Skip this lesson" onClick={() => setSkipped(lesson.chapter)}>
            Skip
          </Button>
        )}
      </div>
      <p role="status">{text}</p>
      {action}
    </section>
  );
}

interface Words {
  title: string;
  text: ComponentChildren;
  action?: ComponentChildren;
}

function words({ task, card }: Lesson, props: CoachProps, wishes: ReturnType<typeof useWishes>): Words {
  const { at, booster, buying, running } = props;
  const toShop = at !== "shop" && <Button href={HOME}>Open the Shop</Button>;
  const name = card && <CardName card={card} />;
  switch (task) {
    case "go-up":
      return {
        title: "a pack",
        text: "A pretend DS plays the game, on a new save. Go up to its counter: it is your first time today.",
        action: toShop,
      };
    case "first-pack":
      return {
        title: "a pack",
        text:
          booster === undefined
            ? "Choose any booster."
            : "Tap any slot. The pretend DS opens that pack, and you tap in its cards.",
        action: toShop,
      };
    case "second-pack":
      return {
        title: "a pack",
        text: "One pack has shown the shop. Test it: tap a slot's number beside a card, then see what the DS gave.",
        action: toShop,
      };
    case "want": {
      const want = async () => {
        if (card) await wishes.set(card, true);
        go(PLAN);
      };
      return {
        title: "a plan",
        text: <>Packseer can also find the cheapest way to a card. Star any card, or try {name}</>,
        action: <Button onClick={want}>Plan for this card</Button>,
      };
    }
    case "plan":
      return {
        title: "a plan",
        text: buying ? (
          "Take the marked pack on the pretend DS. Check its cards against the step, and say that you got them."
        ) : (
          <>Follow the plan until {name} comes.</>
        ),
        action: at !== "plan" && <Button href={PLAN}>Open the plan</Button>,
      };
    case "timer":
      return {
        title: "a timed run",
        text:
          at !== "timer"
            ? "The moment at which you go up to the counter decides every pack, and the Timer lets you choose it."
            : running
              ? "Press A on the last beep. Then enter a pack, and the Timer says how near you were."
              : "Start stands for switching the DS on, which goes back to your last save. So save first.",
        action: at !== "timer" && <Button href={TIMER}>Try the Timer</Button>,
      };
    case "done": {
      const leave = () => {
        go(HOME);
        leaveScratch();
      };
      return {
        title: "You are ready",
        text: "To aim a run at a card, choose “Get it in one pack” on the Plan tab. Play on here for as long as you like.",
        action: <Button onClick={leave}>Go to my own day</Button>,
      };
    }
  }
}
