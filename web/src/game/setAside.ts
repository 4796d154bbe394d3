import type { Question } from "../engine/messages";
import { identity } from "../locales";
import { day, sessionState } from "../session";

/** The questions that the player has answered with "I don't know". They are not asked again on that day. */
export function setAside() {
  const today = day.value.view?.number ?? 0;
  const [kept, keep] = sessionState("set-aside", { day: 0, ids: [] as string[] });
  const ids = kept.day === today ? kept.ids : [];
  return {
    has: (id: string) => ids.includes(id),
    add: (id: string) => keep({ day: today, ids: [...ids, id] }),
  };
}

export function isSetAside({ text }: Question): boolean {
  return setAside().has(identity(text));
}
