// Wording messages, the engine's and the screens' own. Python does the same in packseer/messages/english.py.
import type { FluentVariable } from "@fluent/bundle";
import { type ComponentChildren, isValidElement, type VNode } from "preact";
import type { Message } from "../engine/messages";
import { listed, percent } from "./formats";
import { bundleOf, locale } from "./language";
import type { Sentences } from "./sentences";

/** A card's English name, or its booster and position. */
type Card = string | readonly [number, number];

/** An argument's name fixes its type, as in packseer/messages. Any name that is not here is a number's. */
interface Typed {
  card: Card;
  other_card: Card;
  cards: readonly Card[];
  /** Its English name, or its index. */
  booster: string | number;
  other_booster: string | number;
  any_of: readonly string[];
  all_of: readonly string[];
  list: readonly string[];
  first: Message | string;
  second: Message | string;
  /** From 0 to 1. */
  chance: number;
  when: Date;
  /** These choose among a sentence's forms. */
  kind: string;
  other_kind: string;
  rarity: string;
  colour: string;
  what: string;
  /** These are shown as they are. */
  name: string;
  other_name: string;
  text: string;
  typed: string;
  link: string;
}

export type Id = keyof Sentences;
/** The id of a message that has no arguments. */
export type PlainId = { [Each in Id]: [Sentences[Each]] extends [never] ? Each : never }[Id];

type Given<Of extends Id, Also = never> = [Sentences[Of]] extends [never]
  ? []
  : [{ [Name in Sentences[Of]]: (Name extends keyof Typed ? Typed[Name] : number) | Also }];

/** Marks the place of an element in a sentence. No catalogue and no user's text holds it. */
const GAP = "\uFFFF";

/** How a card or a booster is shown. game/facts.ts puts in the cartridge's names. */
export const naming: { card(card: Card): string; booster(booster: string | number): string } = {
  card: String,
  booster: String,
};

/** A message as data, for whatever is stored or worded later. */
export function say<Of extends Id>(id: Of, ...[given]: Given<Of>): Message {
  return { id, arguments: given ?? {} };
}

/** The catalogue's sentence. Call it while drawing, never as a module loads: the language can change. */
export function t<Of extends Id>(id: Of, ...given: Given<Of>): string {
  return word(say(id, ...given));
}

/** `t`, where an argument may be an element, such as a card's name that can be tapped. */
export function rich<Of extends Id>(id: Of, ...[given]: Given<Of, VNode>): ComponentChildren {
  const all: Record<string, unknown> = given ?? {};
  return word({ id, arguments: all })
    .split(GAP)
    .map((part, place) => (place % 2 ? (all[part] as VNode) : part));
}

/** A message as a sentence. Plain text is shown as it is. */
export function word(message: Message | string | null | undefined): string {
  return wordIn(locale.value, message ?? "");
}

export function wordIn(language: string, message: Message | string): string {
  if (typeof message === "string") return message;
  const bundle = bundleOf(language);
  const pattern = bundle?.getMessage(message.id)?.value;
  if (!bundle || !pattern) return message.id;
  const given = Object.entries(message.arguments).map(([name, value]) => [name, shown(name, value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(given));
}

/** An error that is worded only when it is shown, for those that can come before the catalogue does. */
export class Failure extends Error {
  readonly words: Message;

  constructor(words: Message) {
    super();
    this.words = words;
  }

  override get message(): string {
    return word(this.words);
  }
}

/** What tells one message from another, whatever the language. */
export function identity(message: Message): string {
  return JSON.stringify(message);
}

function shown(name: string, value: unknown): FluentVariable {
  if (isValidElement(value)) return GAP + name + GAP;
  switch (name) {
    case "card":
    case "other_card":
      return naming.card(value as Card);
    case "cards":
      // Some names have commas in them.
      return (value as Card[]).map(naming.card).join("; ");
    case "booster":
    case "other_booster":
      return naming.booster(value as string);
    case "any_of":
      return listed(value as string[], "or");
    case "all_of":
      return listed(value as string[]);
    case "list":
      return listed(value as string[], "commas");
    case "chance":
      return percent(value as number);
    case "first":
    case "second":
      return word(value as Message);
    default:
      return value as FluentVariable;
  }
}
