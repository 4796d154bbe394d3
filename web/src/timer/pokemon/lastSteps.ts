// The words for what a Pokémon run's address says to do after the last beep.
import type { RunStep, RunTarget } from "../../engine/messages";
import { counted } from "../../ui";

const STEP = /([a-z-]+)\.(\d{1,10})\.([A-Z]{0,20})/g;
const MOST_STEPS = 8;
const CHATTER = "for each, open the summary of a Chatot with a recorded Chatter.";

const STEPS: Record<RunStep[0], (count: number, signs: string) => string> = {
  continue: () => "Continue your save, and leave the C-Gear off.",
  "check-coin": (_, signs) => `Check the seed with the Pokétch's coin, which makes no advances: ${signs}.`,
  "check-elm": (_, signs) => `Check the seed by calling Professor Elm: ${signs}.`,
  roamers: (count) => `The roamers have made ${counted(count, "advance")} for you.`,
  elm: (count, signs) =>
    `Make ${counted(count, "advance")} by calling Professor Elm once for each. He should say ${signs}.`,
  coin: (count, signs) =>
    `Make ${counted(count, "advance")} by flipping the Pokétch's coin once for each. It should begin ${signs}.`,
  "refuse-eggs": (count) => `Make ${counted(count, "advance")} by refusing one egg for each.`,
  walk: (count) => `Make ${counted(count, "IV advance")}: every 128 steps make one for each party member.`,
  chatter: (count) => `Make ${counted(count, "advance")}: ${CHATTER}`,
  "more-chatter": (count) => `Make ${counted(count, "further advance")}: ${CHATTER}`,
};

const MEETINGS: Record<NonNullable<RunTarget["meet"]>, string> = {
  any: "meet the Pokémon",
  stationary: "start the battle or accept the gift",
  scent: "use Sweet Scent",
  rod: "fish it up",
  rock: "smash the rock",
  egg: "make the egg appear",
  pickup: "take the egg from the Day Care",
  garden: "ask Mr. Backlot about his garden",
  "new-game": "end the new game's introduction",
};

/** Steps of an unknown kind are passed over. */
export function pokemonSteps(query: URLSearchParams): string[] {
  const steps = [...(query.get("steps") ?? "").matchAll(STEP)].slice(0, MOST_STEPS);
  const worded = steps.map(([, kind, count, signs = ""]) => named(STEPS, kind)?.(Number(count), signs));
  return [...worded, lastStep(query.get("game"), query.get("meet"))].filter((step) => step !== undefined);
}

function lastStep(game: string | null, meet: string | null): string | undefined {
  const action = named(MEETINGS, meet);
  if (!action) return undefined;
  if (game === "gen3") return `That last press must be the one to ${action}.`;
  if (meet === "new-game") return `There is no save to continue: that last press must ${action}.`;
  return meet === "egg" ? "Walk until the egg appears." : `Without taking a step, ${action}.`;
}

function named<T>(table: Record<string, T>, name: string | null | undefined): T | undefined {
  return new Map(Object.entries(table)).get(name ?? "");
}
