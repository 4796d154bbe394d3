// The target lives in the address, so that other screens can link to it and a reload keeps it.

import type { TimerTarget } from "../../engine/messages";
import { go } from "../../ui/router";
import { numberIn, purchaseIn } from "../purchase";

export type TimerKind = TimerTarget["kind"];
export type Game = Exclude<TimerKind, "running">;
type Console = NonNullable<TimerTarget["console"]>;

const LONGEST_LABEL = 120;

interface Words {
  name: string;
  /** What is aimed at: also its name in the address. */
  unit: "frame" | "delay" | "second";
  usual: number;
  start: string;
  /** What to do at the end of each phase. */
  presses: string[];
}

const COUNTER = ["Go up to the counter"];
export const WORDS: Record<TimerKind, Words> = {
  shop: { name: "Shop", unit: "frame", usual: 2400, start: "Tap Start as you power on.", presses: COUNTER },
  running: { name: "Shop", unit: "frame", usual: 2400, start: "Start whenever you like.", presses: COUNTER },
  gen3: {
    name: "Gen III",
    unit: "frame",
    usual: 1000,
    start: "Start whenever you like.",
    presses: ["Reset the game", "Press A"],
  },
  gen4: {
    name: "Gen IV",
    unit: "delay",
    usual: 600,
    start: "Tap Start as you confirm the DS clock.",
    presses: ["Launch the game", "Continue your save"],
  },
  gen5: {
    name: "Gen V",
    unit: "second",
    usual: 50,
    start: "Tap Start as you confirm the DS clock.",
    presses: ["Launch the game"],
  },
};
export const GAMES: Game[] = ["shop", "gen3", "gen4", "gen5"];

export function isShop(kind: TimerKind): boolean {
  return kind === "shop" || kind === "running";
}

export function gameIn(query: URLSearchParams): Game {
  return GAMES.find((name) => name === query.get("game")) ?? "shop";
}

export function readTarget(query: URLSearchParams): TimerTarget {
  const game = gameIn(query);
  const kind = game === "shop" && query.get("from") === "running" ? "running" : game;
  const { unit, usual } = WORDS[kind];
  const target: TimerTarget = { kind, value: numberIn(query, unit) ?? usual };
  if (game === "shop") Object.assign(target, { length: numberIn(query, "length") ?? 1 }, prizeIn(query));
  if (game === "gen3") target.console = query.get("console") === "ds-gba" ? "ds-gba" : "gba";
  if (game === "gen4") target.second = numberIn(query, "second") ?? WORDS.gen5.usual;
  const label = query.get("label")?.slice(0, LONGEST_LABEL);
  return label ? { ...target, label } : target;
}

/** What a shop link says the run is for. Addresses count boosters and cards from 1. */
function prizeIn(query: URLSearchParams): Partial<TimerTarget> {
  const visit = (["first", "later"] as const).find((kind) => kind === query.get("visit"));
  const purchase = purchaseIn(query);
  const cards = query.get("cards")?.match(/\d{1,3}/g);
  return {
    ...(visit && { visit }),
    ...(purchase && { booster: purchase.booster }),
    ...(purchase?.slot && { slot: purchase.slot }),
    ...(purchase && cards && { cards: cards.map((number) => Number(number) - 1) }),
  };
}

/** Address fields that describe one target, and are not true of another. */
export const NO_DETAILS = Object.fromEntries(
  [
    "label",
    "booster",
    "slot",
    "cards",
    "visit",
    "when",
    "keys",
    "steps",
    "meet",
    "then",
    "check",
    "back",
  ].map((name) => [name, null]),
);

export const CONSOLES: [Console, string][] = [
  ["gba", "GBA"],
  ["ds-gba", "In a DS"],
];

export const WINDOWS = "#/plan/frames";

export function timerAddress(fields: Record<string, string | number | null>, base?: URLSearchParams): string {
  const query = new URLSearchParams(base);
  for (const [name, value] of Object.entries(fields)) {
    if (value === null) query.delete(name);
    else query.set(name, String(value));
  }
  return `#/timer?${query}`;
}

export function retarget(fields: Record<string, string | number | null>, base?: URLSearchParams): void {
  go(timerAddress(fields, base), { replace: true });
}

/** "38.3 s", or "2:05.1" from a minute up. */
export function duration(ms: number): string {
  const tenths = Math.max(0, Math.round(ms / 100));
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return tenths < 600 ? `${seconds} s` : `${Math.floor(tenths / 600)}:${seconds.padStart(4, "0")}`;
}
