// Tools for the advances of one seed, in Gen III and IV.
import type { Field, Section, Tool, Values } from "../form";
import {
  ABILITY,
  BASE,
  count,
  folded,
  GAMECUBE,
  GBA,
  GEN4,
  GENDER,
  game,
  HIDDEN_POWER,
  hex,
  IDS,
  IVS,
  METHOD,
  NATURE,
  NATURES,
  only,
  plays,
  RATIO,
  reach,
  SEED,
  SEEN_IVS,
  SHINY,
  select,
  WHEN,
  wide,
} from "./fields";

const hasClock = (values: Values) => values.game === "ruby" || values.game === "sapphire";

const SEED_FROM = wide(
  select("seed_from", "Seed from", ({ values }) => [
    ...(hasClock(values)
      ? ([
          ["dead-battery", "Booting with a dead battery"],
          ["clock", "Booting with a live battery"],
        ] as const)
      : ([["emerald", "Booting (always 0)"]] as const)),
    ["typed", "A seed that I know"],
  ]),
);
const HARDWARE = select("hardware", "Played on", [
  ["gba", "GBA"],
  ["ds-gba", "DS"],
]);
const REVISION = select("revision", "Cartridge revision", [
  ["0", "1.0 or 1.1"],
  ["2", "1.2"],
]);

const setting = (first: Field): Section => ({
  title: "Your game",
  fields: [
    first,
    ...only(plays(GBA), HARDWARE),
    ...only((values) => values.game === "emerald" || hasClock(values), SEED_FROM),
    ...only(
      (values) => values.seed_from === "clock",
      { ...WHEN, label: "The cartridge's own clock", hint: "Like 2000-01-05 17:54" },
      REVISION,
    ),
    ...only((values) => (values.seed_from ?? "typed") === "typed", ...SEED),
  ],
});
const ANY_GAME = game(GBA, GAMECUBE, GEN4);
const ONE_ABILITY: Field = { kind: "check", name: "one_ability", label: "The species has one ability" };
const LOCKED: Field = { kind: "check", name: "shiny_locked", label: "Shiny-locked, like the Manaphy egg" };
const SEARCH = {
  call: "pokemon.search",
  action: "Search",
  advice: "Ask for less, or look at more advances under “Where to look”.",
} as const;

export const shiny: Tool = {
  ...SEARCH,
  title: "A shiny in Emerald",
  note: "Also the other Gen III games",
  intro: "Find the moments when a gift or stationary Pokémon is shiny, then time one.",
  action: "Find shinies",
  sections: [
    setting({ ...game(GBA, GAMECUBE), initial: "emerald" }),
    IDS,
    folded("Nature, IVs and more", [
      { ...SHINY, initial: "yes" },
      NATURES,
      IVS,
      ABILITY,
      GENDER,
      RATIO,
      ...HIDDEN_POWER,
    ]),
    folded(
      "Where to look",
      [METHOD, ...reach("advance", "1,000", "1,000,000")],
      "An advance is about a sixtieth of a second. The first 1,000 or so pass before your save has loaded.",
    ),
  ],
};

export const advances: Tool = {
  ...SEARCH,
  title: "Good IVs or nature in Gen III",
  note: "Or on any Gen III or IV seed that you know",
  intro: "Search the advances of one seed. Ask for nothing to list them all.",
  sections: [
    setting({ ...ANY_GAME, initial: "emerald" }),
    { title: "What you want", fields: [METHOD, IVS, NATURES] },
    folded("Ability, gender and more", [ABILITY, GENDER, RATIO, ...HIDDEN_POWER, SHINY, ONE_ABILITY, LOCKED]),
    { ...IDS, foldedUnlessBlank: [] },
    folded("Where to look", reach("advance", "0", "1,000,000")),
  ],
};

export const hit: Tool = {
  title: "Which advance did I hit?",
  note: "Gen III and IV, from what you caught",
  intro: "Say what you caught. The nearest matches come first; the more you give, the fewer there are.",
  call: "pokemon.hit",
  action: "Find my advance",
  advice: "Check what you typed, look further either side, or try another method.",
  sections: [
    setting(ANY_GAME),
    { title: "What you caught", fields: [count("target", "Advance aimed for"), NATURE, ...SEEN_IVS] },
    folded("More clues", [GENDER, RATIO, ABILITY, count("within", "Look either side", "500"), METHOD]),
    { ...IDS, foldedUnlessBlank: [] },
  ],
};

export const seeds: Tool = {
  title: "Which seed made this Pokémon?",
  note: "Gen III and IV, from its IVs or PID",
  intro: "Every seed that gives this Pokémon at advance 0.",
  call: "pokemon.seeds",
  action: "Find seeds",
  advice: "No seed gives that by this method. Try another method.",
  sections: [
    {
      title: "The Pokémon",
      fields: [
        wide(ANY_GAME),
        METHOD,
        {
          kind: "switch",
          name: "know",
          label: "I know its",
          wide: true,
          options: [
            ["ivs", "IVs"],
            ["pid", "PID"],
          ],
        },
        ...only((values) => values.know === "ivs", { kind: "six", name: "ivs", label: "IVs" }),
        ...only((values) => values.know === "pid", hex("pid", "PID"), BASE),
      ],
    },
  ],
};
