// The menu, by what a player wants. A tool's key is its address under #/rng, so it must never change.
import type { Tool } from "../form";
import * as gen3 from "./gen3";
import * as gen4 from "./gen4";
import * as gen5 from "./gen5";
import * as gen8 from "./gen8";
import { distance, identify, outputs } from "./generators";

export const GOALS: { title: string; tools: Record<string, Tool> }[] = [
  {
    title: "A shiny",
    tools: { shiny: gen3.shiny, "gen4-shiny": gen4.shiny, "gen4-eggs": gen4.eggs, raids: gen8.raids },
  },
  {
    title: "Good IVs",
    tools: {
      advances: gen3.advances,
      "gen4-search": gen4.ivs,
      "gen5-search": gen5.search,
      "gen5-console": gen5.consoleValues,
    },
  },
  { title: "What did I hit?", tools: { hit: gen3.hit, "gen4-hit": gen4.hit, "gen5-hit": gen5.hit } },
  { title: "A trainer ID", tools: { "gen4-ids": gen4.ids, "bdsp-ids": gen8.ids } },
  {
    title: "Seeds and times",
    tools: { seeds: gen3.seeds, "gen4-times": gen4.times, "gen4-seed": gen4.seed, "gen5-seed": gen5.seed },
  },
  { title: "Generators", tools: { outputs, identify, distance } },
];

export const TOOLS = new Map(GOALS.flatMap((goal) => Object.entries(goal.tools)));
