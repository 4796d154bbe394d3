// The target lives in the address, so that other screens can link to it and a reload keeps it.

import type { TimerTarget } from "../../engine/messages";
import { t } from "../../locales";
import { go } from "../../ui/router";
import { numberIn, purchaseIn } from "../purchase";

export type TimerKind = TimerTarget["kind"];
export type Game = Exclude<TimerKind, "running">;

const LONGEST_LABEL = 120;

/** What each timer aims at, which is also its name in the address, and its usual value. */
export const AIMS: Record<TimerKind, { unit: "frame" | "delay" | "second"; usual: number }> = {
  shop: { unit: "frame", usual: 2400 },
  running: { unit: "frame", usual: 2400 },
  gen3: { unit: "frame", usual: 1000 },
  gen4: { unit: "delay", usual: 600 },
  gen5: { unit: "second", usual: 50 },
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
  const { unit, usual } = AIMS[kind];
  const target: TimerTarget = { kind, value: numberIn(query, unit) ?? usual };
  if (game === "shop") Object.assign(target, { length: numberIn(query, "length") ?? 1 }, prizeIn(query));
  if (game === "gen3") target.console = query.get("console") === "ds-gba" ? "ds-gba" : "gba";
  if (game === "gen4") target.second = numberIn(query, "second") ?? AIMS.gen5.usual;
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
  const [minutes, seconds] = [Math.floor(tenths / 600), (tenths % 600) / 10];
  return minutes ? t("timer-minutes", { minutes, seconds }) : t("timer-seconds", { seconds });
}
