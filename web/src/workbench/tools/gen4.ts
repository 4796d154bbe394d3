import type { Field, Section, Tool } from "../form";
import {
  ABILITY,
  count,
  folded,
  GEN4,
  GENDER,
  game,
  HIDDEN_POWER,
  IDS,
  IVS,
  JOHTO,
  METHOD,
  NATURES,
  only,
  optional,
  plays,
  RATIO,
  range,
  reach,
  SEED,
  SHINY,
  WHEN,
  wide,
  YEAR,
} from "./fields";

const GAME = game(GEN4);
const BOOT = [GAME, count("delay", "Delay"), WHEN];
const SHINY_FIRST = { ...SHINY, initial: "yes" };
const DELAY_NOTE =
  "The delay is the frames from starting the game to continuing your save: about 60 a second.";
const ROAMERS: Section = folded(
  "Roaming Pokémon",
  only(
    plays(JOHTO),
    count("raikou", "Raikou's route"),
    count("entei", "Entei's route"),
    count("lati", "Latias or Latios"),
  ),
  "The routes that they were on when you saved. Leave out any that is not roaming.",
);

const search = (wishes: Field[], more: Field[], ids: Section) => ({
  call: "pokemon_gen4.targets" as const,
  intro: "Find a seed that you can reach, then pick a time for it. No lead ability is assumed.",
  action: "Find seeds",
  advice: "Ask for less, or allow more delays or advances under “Where to look”.",
  sections: [
    { title: "What you want", fields: [GAME, YEAR, METHOD, ...wishes] },
    ids,
    folded("More wishes", [...more, ABILITY, GENDER, RATIO, ...HIDDEN_POWER]),
    folded(
      "Where to look",
      [range("delays", "Delays", "600-2000"), range("advances", "Advances", "0-100")],
      DELAY_NOTE,
    ),
  ],
});

export const shiny: Tool = {
  ...search([NATURES], [SHINY_FIRST, IVS], IDS),
  title: "A shiny in Gen IV",
  note: "Diamond, Pearl, Platinum, HeartGold, SoulSilver",
};

export const ivs: Tool = {
  ...search([IVS, NATURES], [SHINY], { ...IDS, foldedUnlessBlank: [] }),
  title: "Good IVs or nature in Gen IV",
  note: "Finds a seed within reach",
};

export const eggs: Tool = {
  title: "A shiny egg in Gen IV",
  note: "With or without the Masuda method",
  intro:
    "An egg's PID is fixed when it appears. Each coin flip is one advance. Its IVs and the Everstone are not covered.",
  call: "pokemon_gen4.eggs",
  action: "Find eggs",
  advice: "Ask for less, look at more advances, or try another seed.",
  sections: [
    {
      title: "Your game",
      fields: [
        wide(GAME),
        ...SEED,
        { kind: "check", name: "masuda", label: "Parents of different languages (Masuda)" },
      ],
    },
    IDS,
    folded("Nature and more", [SHINY_FIRST, NATURES, ABILITY, GENDER, RATIO]),
    folded("Where to look", reach("advance", "0", "100,000")),
  ],
};

export const ids: Tool = {
  title: "A trainer ID in Gen IV",
  note: "For a new game",
  intro: "Find a seed that starts a new game with the IDs that you want, then pick a time for it.",
  call: "pokemon_gen4.ids",
  action: "Find seeds",
  advice: "Allow more delays, or ask for only one of the IDs.",
  sections: [
    {
      title: "What you want",
      fields: [
        optional("wanted_tid", "Trainer ID"),
        optional("wanted_sid", "Secret ID"),
        GAME,
        YEAR,
        wide(range("delays", "Delays", "5000-6000")),
      ],
      note: "A new game cannot be started with a delay under about 5000.",
    },
  ],
};

export const times: Tool = {
  title: "When do I start for this seed?",
  note: "Gen IV: dates, times and the delay",
  intro: "Each time is what the DS clock must show as you continue your save.",
  call: "pokemon_gen4.times",
  action: "Find times",
  advice: "Leave the month or the second open.",
  sections: [
    {
      title: "The seed",
      fields: [...SEED, GAME, YEAR, optional("month", "Month"), optional("second", "Second")],
    },
  ],
};

export const seed: Tool = {
  title: "The seed of a time in Gen IV",
  note: "With its IDs, coin flips and Elm calls",
  intro: DELAY_NOTE,
  call: "pokemon_gen4.seed",
  action: "Show the seed",
  advice: "",
  sections: [{ title: "The boot", fields: BOOT }, ROAMERS],
};

export const hit: Tool = {
  title: "Which seed did I hit?",
  note: "Gen IV, from coin flips or Elm calls",
  intro:
    "Straight after loading, flip the Pokétch coin or call Professor Elm about ten times. If several seeds fit, add more.",
  call: "pokemon_gen4.hit",
  action: "Find my seed",
  advice: "Check the letters and any roamers, or look further either side.",
  sections: [
    { title: "What you aimed for", fields: BOOT },
    {
      title: "What you saw",
      fields: [
        {
          kind: "hex",
          name: "seen",
          label: "Flips or calls",
          hint: "H for heads, T for tails. For Elm: E evolution, K Kanto, P Pokérus.",
          wide: true,
        },
      ],
    },
    ROAMERS,
    folded("Where to look", [
      count("within", "Delays either side", "100"),
      count("seconds", "Seconds either side", "1"),
    ]),
  ],
};
