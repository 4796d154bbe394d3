import type { DayView, Doubt } from "../engine/messages";
import { identity, t } from "../locales";
import { day } from "../session";
import { Ask } from "./Ask";
import { isSetAside } from "./setAside";

/** The doubts that can change what is shown of a booster, or of any if none is given. The best comes first. */
export function doubtsOn(view: DayView, booster?: number): Doubt[] {
  return view.doubts.filter(({ boosters }) => booster === undefined || (boosters?.includes(booster) ?? true));
}

/** The best of those that are worth interrupting the player for. */
export function pressingDoubt(view: DayView, booster?: number): Doubt | undefined {
  return doubtsOn(view, booster).find(({ can_wait, question }) => !can_wait && !isSetAside(question));
}

/** The best doubt that presses, with the tap that settles it. The next one takes its place once it is answered. */
export function Doubts({ view, booster }: { view: DayView; booster?: number }) {
  return <AskDoubt doubt={pressingDoubt(view, booster)} />;
}

export function AskDoubt({ doubt, onUnknown }: { doubt: Doubt | undefined; onUnknown?: () => unknown }) {
  if (!doubt) return null;
  const { text, question, boosters } = doubt;
  return (
    <section aria-label={t("sure-question")}>
      <Ask
        key={identity(question.text)}
        question={question}
        why={text}
        onUnknown={onUnknown}
        booster={boosters?.[0]}
        disabled={day.value.pending}
      />
    </section>
  );
}
