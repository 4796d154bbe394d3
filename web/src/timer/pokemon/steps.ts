// What the player does in a Pokémon run, in order.
import type { TimerSchedule, TimerTarget } from "../../engine/messages";
import { counted } from "../../ui";
import { pokemonSteps } from "./lastSteps";

const LONGEST_ADVICE = 1000;
const LONGEST_KEYS = 80;
const DATE_AND_MINUTE = /\b(\d{4}-\d\d-\d\d) (\d\d:\d\d)/;

/** What to do at the end of each phase, with any keys that the link says to hold. */
function pressesFor({ kind }: TimerTarget, query: URLSearchParams): string[] {
  if (kind === "gen3") return ["Reset the game", "Press A"];
  if (kind === "gen4") return ["Launch the game", "Continue your save"];
  const keys = keysIn(query);
  return [keys ? `Launch the game, holding ${keys},` : "Launch the game"];
}

/** The line on the dial during a phase. */
export function pressNow(target: TimerTarget, query: URLSearchParams, phase: number): string {
  const presses = pressesFor(target, query);
  const place = presses.length > 1 ? `${phase + 1} of ${presses.length}: ` : "";
  return `${place}${presses[phase]} on the last beep`;
}

export function allSteps(target: TimerTarget, query: URLSearchParams, schedule?: TimerSchedule): string[] {
  const early = schedule?.minutes_early ?? null;
  const presses = pressesFor(target, query).map((press, n) => {
    const ms = schedule?.phases[n];
    return `${press} on the last beep${ms === undefined ? "" : `, after ${(ms / 1000).toFixed(3)} s`}.`;
  });
  return [
    ...(early === null ? [] : [clockStep(query.get("when") ?? target.label, early)]),
    target.kind === "gen3" ? "Start whenever you like." : "Tap Start as you confirm the DS clock.",
    ...presses,
    ...stepsAfter(target, query),
  ];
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
