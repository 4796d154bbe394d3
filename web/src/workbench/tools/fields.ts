// Fields and sections that several tools share.
import type { Options } from "../../ui";
import type { Field, FieldName, Section, Values } from "../form";

export const GBA: Options<string> = [
  ["emerald", "Emerald"],
  ["ruby", "Ruby"],
  ["sapphire", "Sapphire"],
  ["firered", "FireRed"],
  ["leafgreen", "LeafGreen"],
];
export const GAMECUBE: Options<string> = [
  ["colosseum", "Colosseum"],
  ["xd", "XD"],
];
export const JOHTO: Options<string> = [
  ["heartgold", "HeartGold"],
  ["soulsilver", "SoulSilver"],
];
export const GEN4: Options<string> = [
  ["diamond", "Diamond"],
  ["pearl", "Pearl"],
  ["platinum", "Platinum"],
  ...JOHTO,
];

export const RATIOS: Options<string> = [
  ["1:1", "Half female"],
  ["7:1", "1 in 8 female"],
  ["3:1", "1 in 4 female"],
  ["1:3", "3 in 4 female"],
  ["male", "Always male"],
  ["female", "Always female"],
  ["genderless", "Genderless"],
];
export const ABILITIES: Options<string> = [
  ["", "Any"],
  ["first", "First"],
  ["second", "Second"],
];

export const plays = (games: Options<string>) => (values: Values) =>
  games.some(([game]) => game === values.game);
export const orAny = (names: string[]): Options<string> => [
  ["", "Any"],
  ...names.map((name) => [name, name] as const),
];

export const count = (name: FieldName, label: string, initial = "", hint?: string): Field => ({
  kind: "count",
  name,
  label,
  initial,
  hint,
});
export const optional = (name: FieldName, label: string): Field => ({
  kind: "count",
  name,
  label,
  placeholder: "Any",
});
export const range = (name: FieldName, label: string, initial: string): Field => ({
  kind: "text",
  name,
  label,
  initial,
});
export const hex = (name: FieldName, label: string, hint?: string): Field => ({
  kind: "hex",
  name,
  label,
  hint,
  wide: true,
});
export const select = (
  name: FieldName,
  label: string,
  options: Extract<Field, { options: unknown }>["options"],
): Field => ({ kind: "select", name, label, options });
export const wide = (field: Field): Field => ({ ...field, wide: true });
export const only = (when: (values: Values) => boolean, ...fields: Field[]): Field[] =>
  fields.map((field) => ({ ...field, when }));
export const folded = (title: string, fields: Field[], note?: string): Section => ({
  title,
  fields,
  note,
  foldedUnlessBlank: [],
});

export const game = (...games: Options<string>[]) => select("game", "Game", games.flat());

export const BASE: Field = {
  kind: "switch",
  name: "base",
  label: "Written in",
  wide: true,
  options: [
    ["hex", "Hex (0x optional)"],
    ["decimal", "Decimal"],
  ],
};
export const SEED = [hex("seed", "Seed"), BASE];
export const YEAR = count("year", "Year on the DS", String(new Date().getFullYear()));
export const WHEN: Field = {
  kind: "text",
  name: "when",
  label: "Date and time",
  hint: "Like 2024-07-27 17:54:29",
  wide: true,
};

export const METHOD = wide(
  select("method", "How you get it", ({ values }) => {
    if (plays(GAMECUBE)(values)) return [["", "Colosseum/XD method"]];
    if (plays(GBA)(values)) {
      return [
        ["", "Stationary or gift (Method 1)"],
        ["2", "Method 2"],
        ["4", "Method 4"],
      ];
    }
    return [
      ["", `In battle (Method ${plays(JOHTO)(values) ? "K" : "J"})`],
      ["1", "Gift or roamer (Method 1)"],
    ];
  }),
);

export const IDS: Section = {
  title: "Your IDs",
  note: "Saved for this game. Both are needed to tell a shiny. The game never shows the secret ID: read it from your save file.",
  fields: [count("tid", "Trainer ID"), count("sid", "Secret ID")],
  foldedUnlessBlank: ["tid", "sid"],
};

export const SHINY: Field = { kind: "check", name: "shiny", label: "Shiny only" };
export const IVS: Field = {
  kind: "six",
  name: "ivs",
  label: "IVs",
  placeholder: "Any",
  hint: "Like 31, 25+ or 10-15.",
};
export const NATURES: Field = {
  kind: "several",
  name: "natures",
  label: "Nature",
  list: "natures",
  none: "any",
};
export const NATURE = select("natures", "Nature", ({ names }) => orAny(names.natures));
export const ABILITY = select("ability", "Ability", ABILITIES);
export const GENDER = select("gender", "Gender", [
  ["", "Any"],
  ["male", "Male"],
  ["female", "Female"],
]);
export const RATIO = select("ratio", "Species' genders", [["", "Not known"], ...RATIOS]);
export const HIDDEN_POWER = [
  select("power_type", "Hidden Power", ({ names }) => orAny(names.power_types)),
  optional("min_power", "Lowest power"),
];

/** What a player can read off a Pokémon that has just been caught. */
export const SEEN_IVS: Field[] = [
  {
    kind: "switch",
    name: "know",
    label: "I can see its",
    wide: true,
    options: [
      ["ivs", "IVs"],
      ["stats", "Stats"],
    ],
  },
  ...only((values) => values.know === "ivs", IVS),
  ...only(
    (values) => values.know === "stats",
    wide(count("level", "Level")),
    { kind: "six", name: "stats", label: "Stats", hint: "Before it wins any battle." },
    { kind: "six", name: "base_stats", label: "The species' base stats" },
  ),
];

export const reach = (unit: string, first: string, total: string) => [
  count("from", `First ${unit}`, first),
  count("count", `How many ${unit}s`, total),
];
