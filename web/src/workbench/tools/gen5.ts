import type { Field, FieldName, Section, Tool } from "../form";
import {
  count,
  folded,
  game,
  HIDDEN_POWER,
  hex,
  IVS,
  NATURE,
  only,
  SEEN_IVS,
  select,
  WHEN,
  wide,
} from "./fields";

const short = (name: FieldName, label: string, placeholder?: string): Field => ({
  kind: "hex",
  name,
  label,
  placeholder,
});

const GAME: Section = {
  title: "Your game",
  fields: [
    game([
      ["black", "Black"],
      ["white", "White"],
      ["black2", "Black 2"],
      ["white2", "White 2"],
    ]),
    select("language", "Language", [
      ["english", "English"],
      ["japanese", "Japanese"],
    ]),
  ],
};
const HARDWARE = [
  wide(
    select("console", "Console", [
      ["ds", "DS or DS Lite"],
      ["dsi", "DSi"],
      ["3ds", "3DS"],
    ]),
  ),
  hex("mac", "MAC address", "Like 00-09-BF-12-34-56. It is in the console's Wi-Fi settings."),
];
const CONSOLE: Section = {
  title: "Your console",
  note: "Saved for this game. If Timer0 wavers between boots, give a range like C79-C7A.",
  fields: [
    ...HARDWARE,
    short("vcount", "VCount (hex)"),
    short("vframe", "VFrame (hex)"),
    wide(short("timer0", "Timer0 (hex)")),
  ],
  foldedUnlessBlank: ["mac", "vcount", "timer0", "vframe"],
  helper: "gen5-console",
};
const KEYS: Field = { kind: "several", name: "keys", label: "Keys held", list: "keys", none: "none" };
const DRAW = [
  select("origin", "Pokémon", [
    ["standard", "Wild, gift or stationary"],
    ["egg", "Gift egg"],
    ["roamer", "Roamer"],
  ]),
  count("advance", "IV advance", "0"),
].map(wide);
const CAUGHT: Section = {
  title: "What you caught",
  fields: [...SEEN_IVS, ...only((values) => values.know === "stats", NATURE)],
};
// The Swedish locale writes dates year first, as a date field needs them.
const TODAY = new Date().toLocaleDateString("sv");

export const search: Tool = {
  title: "Good IVs in Gen V",
  note: "Black, White and their sequels",
  intro: "Find a second to start the game at. Leave the C-Gear off. Nature and shininess are not covered.",
  call: "pokemon_gen5.times",
  action: "Find times",
  advice: "Try more days, allow more keys, or ask for less.",
  sections: [
    GAME,
    CONSOLE,
    { title: "What you want", fields: [IVS, ...HIDDEN_POWER] },
    {
      title: "When",
      fields: [
        { kind: "date", name: "first_day", label: "First day", initial: TODAY },
        { kind: "date", name: "last_day", label: "Last day", initial: TODAY },
        wide(
          count(
            "max_keys",
            "Most keys to hold",
            "0",
            "Holding keys as the game starts gives many more seeds.",
          ),
        ),
      ],
    },
    folded("Eggs, roamers and IV advances", DRAW),
  ],
};

export const seed: Tool = {
  title: "The seed of a time in Gen V",
  note: "With its IVs",
  intro: "The seed depends on the clock, the keys held and your console.",
  call: "pokemon_gen5.seed",
  action: "Show the seed",
  advice: "",
  sections: [
    GAME,
    CONSOLE,
    { title: "The boot", fields: [WHEN, KEYS] },
    folded("Eggs, roamers and IV advances", DRAW),
  ],
};

export const hit: Tool = {
  title: "Which second did I hit?",
  note: "Gen V, from the IVs you got",
  intro: "Say what you caught. The nearest seconds come first.",
  call: "pokemon_gen5.hit",
  action: "Find my second",
  advice: "Timer0 may have wavered: widen its range under “Your console”, or look further either side.",
  sections: [
    GAME,
    CONSOLE,
    { title: "What you aimed for", fields: [WHEN, KEYS] },
    CAUGHT,
    folded("Where to look", [count("seconds", "Seconds either side", "10"), ...DRAW]),
  ],
};

export const consoleValues: Tool = {
  title: "Find my console's values",
  note: "Gen V needs them, once for each game",
  intro:
    "Start the game at a time that you note, with the C-Gear off. Catch a Pokémon without walking, and give its IVs. If several results fit, do it again and keep the values that recur.",
  call: "pokemon_gen5.console_values",
  action: "Find the values",
  advice: "Check the MAC address and IVs, look more seconds either side, or widen the ranges.",
  sections: [
    { ...GAME, fields: [...GAME.fields, ...HARDWARE] },
    { title: "When you started it", fields: [WHEN, count("seconds", "Seconds either side", "1"), KEYS] },
    CAUGHT,
    folded(
      "Where to look",
      [
        short("vcounts", "VCount (hex)", "Usual"),
        short("vframes", "VFrame (hex)", "Usual"),
        wide(short("timer0s", "Timer0 (hex)", "Usual")),
        ...DRAW,
      ],
      "Ranges like C60-CA0. An emulator may fall outside the usual ones.",
    ),
  ],
};
