// What can happen in the game between two packs: the player stays, comes back, or starts a new day.
import type { DayView } from "../engine/messages";
import type { Entry } from "../engine/types";
import { day, record } from "../session";
import { isPaused, stillHere } from "../session/pause";
import { Button, counted } from "../ui";
import { draft } from "./draft";
import { goingUp, newDay } from "./goingUp";
import { packTitle } from "./PackLine";

interface EventsProps {
  view: DayView | undefined;
  onSaid?: () => unknown;
}

export function Events({ view, onSaid }: EventsProps) {
  const say = (entries: Entry[]) => async () => {
    if (day.peek().pending) return;
    await record(...entries);
    onSaid?.();
  };
  const back: Entry = view?.visited ? goingUp(view) : { kind: "visit", visit: "later" };
  return (
    <div class="fields">
      <Button disabled={day.value.behind} onClick={say([back])}>
        I came back
      </Button>
      <Button disabled={day.value.behind} onClick={say(newDay(view))}>
        A new day
      </Button>
    </div>
  );
}

/** The day, if the player must say where they are before anything is predicted. A half-entered pack comes first. */
export function pausedDay(): DayView | undefined {
  const { view } = day.value;
  return view?.visited && isPaused() && !draft() ? view : undefined;
}

/** Where the player left off, and what has happened since. */
export function Recap({ view, onSaid }: EventsProps & { view: DayView }) {
  const last = view.sold.at(-1);
  return (
    <section class="panel stack" aria-label="Where you are">
      <h2>Where are you in the game?</h2>
      <p class="muted">
        {last
          ? `On day ${view.number} you bought ${counted(view.sold.length, "pack")}, the last from ${packTitle(last)}.`
          : `On day ${view.number} you went up to the card counter.`}
      </p>
      {view.visit && <Button onClick={stillHere}>Still at the counter</Button>}
      <Events view={view} onSaid={onSaid} />
      <p class="small muted">“A new day” means in the game, where the boxes are then refilled.</p>
    </section>
  );
}

/** Under a pack to buy. Leaving the counter changes every card that comes next. */
export function StayAtCounter(props: EventsProps) {
  return (
    <section class="stack stay" aria-label="Leaving the counter">
      <p class="small muted">Stay at the counter: leaving it changes what comes next. If you did leave:</p>
      <Events {...props} />
    </section>
  );
}
