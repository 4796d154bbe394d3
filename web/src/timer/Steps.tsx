// What the player does in a run, in order.
import type { TimerSchedule, TimerTarget } from "../engine/messages";
import { duration, WORDS } from "../game/timer/target";
import { counted } from "../ui";
import { pokemonSteps } from "./pokemonSteps";
import css from "./timer.module.css";

const LONGEST_ADVICE = 1000;
const LONGEST_KEYS = 80;
const DATE_AND_MINUTE = /\b(\d{4}-\d\d-\d\d) (\d\d:\d\d)/;

/** What to do at the end of each phase, with any keys that the link says to hold. */
export function pressesFor({ kind }: TimerTarget, query: URLSearchParams): string[] {
  const keys = keysIn(query);
  return WORDS[kind].presses.map((press) => (kind === "gen5" && keys ? `${press}, holding ${keys},` : press));
}

interface StepsProps {
  target: TimerTarget;
  query: URLSearchParams;
  schedule: TimerSchedule | undefined;
  /** For a running DS, how much of the one phase has passed. */
  elapsed: number;
}

export function Steps({ target, query, schedule, elapsed }: StepsProps) {
  const early = schedule?.minutes_early ?? null;
  return (
    <ol class={css.phases}>
      {early !== null && <li>{clockStep(query.get("when") ?? target.label, early)}</li>}
      <li>{WORDS[target.kind].start}</li>
      {pressesFor(target, query).map((press, n) => {
        const ms = schedule?.phases[n];
        return (
          <li key={press}>
            {press} on the last beep
            {ms === undefined ? (
              "."
            ) : target.kind === "running" ? (
              `, in about ${duration(ms - elapsed)}.`
            ) : (
              <>
                , after <strong class="figures">{(ms / 1000).toFixed(3)} s</strong>.
              </>
            )}
          </li>
        );
      })}
      {stepsAfter(target, query).map((step, n) => (
        <li key={n}>{step}</li>
      ))}
    </ol>
  );
}

/** What to do after the last beep, as the address gives it. Older ones have it in words, as `then`. */
export function stepsAfter({ kind }: TimerTarget, query: URLSearchParams): string[] {
  const keys = kind === "gen5" && keysIn(query);
  const lines = query.get("then")?.slice(0, LONGEST_ADVICE).split("\n") ?? [];
  const after = [...pokemonSteps(query), ...lines.filter(Boolean)];
  return keys ? [`Keep ${keys} held until the first logo shows.`, ...after] : after;
}

function keysIn(query: URLSearchParams): string {
  const keys = query.get("keys")?.slice(0, LONGEST_KEYS).split(",") ?? [];
  return new Intl.ListFormat("en").format(keys.map((key) => key.trim()).filter(Boolean));
}

function clockStep(when: string | undefined, early: number): string {
  const [, date, minute] = when?.match(DATE_AND_MINUTE) ?? [];
  const moment = new Date(Date.parse(`${date}T${minute}Z`) - early * 60_000);
  if (Number.isNaN(moment.getTime())) {
    return `Set the DS clock ${early ? `${counted(early, "minute")} before` : "to"} the target's minute.`;
  }
  const setting = moment.toISOString().slice(0, "2000-01-01T00:00".length).replace("T", " ");
  return `Set the DS clock to ${setting}${early ? `, ${counted(early, "minute")} early` : ""}.`;
}
