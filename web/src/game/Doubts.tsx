import type { DayView, Doubt } from "../engine/messages";
import { identity } from "../locales/word";
import { day } from "../session";
import { Ask } from "./Ask";

/** The doubts that can change what is shown of a booster, or of any if none is given. The best comes first. */
export function doubtsOn(view: DayView, booster?: number): Doubt[] {
  return view.doubts.filter(({ boosters }) => booster === undefined || (boosters?.includes(booster) ?? true));
}

/** The best doubt, named, with the tap that settles it. The next one takes its place once it is answered. */
export function Doubts({ view, booster }: { view: DayView; booster?: number }) {
  const [doubt] = doubtsOn(view, booster);
  if (!doubt) return null;
  const { text, question, boosters } = doubt;
  return (
    <section aria-label="In doubt">
      <Ask
        key={identity(question.text)}
        question={question}
        why={text}
        booster={boosters?.[0]}
        disabled={day.value.pending}
      />
    </section>
  );
}
