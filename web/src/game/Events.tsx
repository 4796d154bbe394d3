// What can happen in the game between two packs: the player stays, comes back, or starts a new day.
import type { DayView } from "../engine/messages";
import type { Entry } from "../engine/types";
import { t } from "../locales";
import { day, record } from "../session";
import { isPaused, stillHere } from "../session/pause";
import { Button } from "../ui";
import { draft } from "./draft";
import { goingUp, newDay } from "./goingUp";

interface EventsProps {
  view: DayView | undefined;
  onSaid?: () => unknown;
}

export function Events({ view, onSaid }: EventsProps) {
  const report = (entries: Entry[]) => async () => {
    if (day.peek().pending) return;
    // Before the wait, or it would pull back a player who has moved on.
    onSaid?.();
    await record(...entries);
  };
  const back: Entry = view?.visited ? goingUp(view) : { kind: "visit", visit: "later" };
  return (
    <div class="fields">
      <Button disabled={day.value.pending} onClick={report([back])}>
        {t("day-came-back")}
      </Button>
      <Button disabled={day.value.pending} onClick={report(newDay(view))}>
        {t("day-new")}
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
  return (
    <section class="panel stack" aria-label={t("day-where")}>
      <h2>{t("day-ask-where")}</h2>
      <p class="muted">{leftOff(view)}</p>
      {view.visit && <Button onClick={stillHere}>{t("day-still-here")}</Button>}
      <Events view={view} onSaid={onSaid} />
      <p class="small muted">{t("day-new-note")}</p>
    </section>
  );
}

function leftOff({ number, sold }: DayView): string {
  const last = sold.at(-1);
  if (!last) return t("day-went-up", { day: number });
  const bought = { day: number, count: sold.length, booster: last.booster };
  return last.slot ? t("day-bought-slot", { ...bought, slot: last.slot }) : t("day-bought", bought);
}

/** Under a pack to buy. Leaving the counter changes every card that comes next. */
export function StayAtCounter(props: EventsProps) {
  return (
    <section class="stack stay" aria-label={t("day-leaving")}>
      <p class="small muted">{t("day-stay")}</p>
      <Events {...props} />
    </section>
  );
}
