// A tool is data: sections of fields, and the call that turns their text into a page of cards.
import type { PokemonDocument, PokemonNames, PokemonSave, ResultPage, Searches } from "../engine/messages";
import type { Options } from "../ui";

export type Fields = Searches["pokemon.search"]["args"]["fields"];
export type FieldName = keyof Fields;
export type Values = Partial<Fields>;
export type ToolCall = {
  [Name in keyof Searches]: Searches[Name]["result"] extends ResultPage ? Name : never;
}[keyof Searches];

/** What a field may depend on: the fields before it, and the engine's lists. */
export interface Context {
  values: Values;
  names: PokemonNames;
}

interface Common {
  name: FieldName;
  label: string;
  hint?: string;
  initial?: string;
  /** Take the whole row. */
  wide?: boolean;
  /** A field that is not shown is not sent. */
  when?: (values: Values) => boolean;
}

export type Field = Common &
  (
    | { kind: "text" | "count" | "hex" | "date" | "lines" | "six"; placeholder?: string }
    | { kind: "check" }
    | { kind: "select" | "switch"; options: Options<string> | ((context: Context) => Options<string>) }
    | { kind: "several"; list: keyof PokemonNames; none: string }
  );

export interface Section {
  title: string;
  fields: Field[];
  note?: string;
  /** Start closed, unless one of these is blank. */
  foldedUnlessBlank?: FieldName[];
  /** Another tool that works out these fields for the same game. */
  helper?: string;
}

export interface Tool {
  title: string;
  /** Under the title in the menu. */
  note: string;
  intro: string;
  call: ToolCall;
  action: string;
  /** What to try when nothing is found. */
  advice: string;
  sections: Section[];
}

const SAVED: Record<keyof PokemonSave, true> = {
  tid: true,
  sid: true,
  hardware: true,
  revision: true,
  language: true,
  console: true,
  mac: true,
  vcount: true,
  timer0: true,
  vframe: true,
};

/** Saved fields belong to the chosen game. They stay out of the address. */
export function isSaved(name: string): name is keyof PokemonSave {
  return Object.hasOwn(SAVED, name);
}

export function withSaved(document: PokemonDocument, game: string, changes: Values): PokemonDocument {
  return { ...document, games: { ...document.games, [game]: { ...document.games[game], ...changes } } };
}

export function optionsOf(field: Field, context: Context): Options<string> {
  if (!("options" in field)) return [];
  return typeof field.options === "function" ? field.options(context) : field.options;
}

/** The text of every field that is shown: as saved, as typed, or as it starts. */
export function resolve(tool: Tool, typed: Values, document: PokemonDocument, names: PokemonNames): Values {
  const values: Values = {};
  for (const field of tool.sections.flatMap((section) => section.fields)) {
    const { name } = field;
    if (field.when && !field.when(values)) continue;
    const choices = optionsOf(field, { values, names }).map(([value]) => value);
    const ownGame = name === "game" ? choices.find((game) => document.games[game]) : undefined;
    const given = isSaved(name) ? document.games[values.game ?? ""]?.[name] : typed[name];
    const text = given ?? field.initial ?? ownGame ?? "";
    values[name] = "options" in field && !choices.includes(text) ? choices[0] : text;
  }
  return values;
}

/** The address of the Timer or of a tool, with these values filled in. */
export function address(to: string, values: Record<string, string | undefined>): string {
  const shared = Object.entries(values).filter(([name]) => to === "timer" || !isSaved(name));
  const query = new URLSearchParams(shared.map(([name, value]) => [name, value ?? ""]));
  return `${to === "timer" ? "#/timer" : `#/rng/${to}`}?${query}`;
}
