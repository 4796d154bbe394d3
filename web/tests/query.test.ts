import { expect, test, vi } from "vitest";
import { NO_QUERY, type Query, runQuery } from "../src/cards/query";
import { englishName, factsFile } from "../src/game/facts";
import { fold, wordFilter } from "../src/game/filter";
import type { Collection } from "../src/game/holdings";

const CARDS = vi.hoisted(() => [
  { name: "Marsh Owl", rarity: "C", frame: "normal", level: 4, attack: 1500 },
  { name: "Owl", rarity: "UR", frame: "effect", level: 7, attack: 2400 },
  { name: "Ash Kettle", rarity: "R", frame: "effect", level: 2, attack: "?" },
  { name: "Night Net", rarity: "C", frame: "trap", level: null, attack: null },
]);

vi.mock("../src/game/cardLanguage", () => ({ language: { value: "en" } }));
vi.mock("../src/game/planDocument", () => ({ planDocument: () => [{ unlocked: [0] }] }));
vi.mock("../src/engine/data", () => ({ siteData: () => new Promise(() => {}) }));
vi.mock("../src/session", () => {
  const cards = CARDS.map((card) => ({ ...card, keys: [card.name.toLowerCase().replace(" ", "")] }));
  return { table: () => ({ practice: false, boosters: [{ name: "Invented", cards }] }) };
});

factsFile.value = {
  cards: CARDS.map((card) => ({ ...card, names: { de: `Die ${card.name}` }, reading: "", spellings: [] })),
  by_name: Object.fromEntries(CARDS.map(({ name }, place) => [fold(name), place])),
} as unknown as typeof factsFile.value;

const ownership = ["owned", "missing", "unknown", "owned"];
const collection = { ownership: (card: number[]) => ownership[card[1] ?? 0] } as Collection;

function found(query: Partial<Query>): string[] {
  const textOf = (card: unknown) => (String(card) === "0,3" ? "Catch one owl." : undefined);
  const limitOf = (card: unknown) => ({ "0,0": 0, "0,1": 1 })[String(card)];
  return runQuery({ ...NO_QUERY, ...query }, collection, textOf, limitOf).map(englishName);
}

test("with nothing asked, every card comes in order of name", () => {
  expect(found({})).toEqual(["Ash Kettle", "Marsh Owl", "Night Net", "Owl"]);
});

test("names come before texts, and the shortest name first", () => {
  expect(found({ typed: " OWL " })).toEqual(["Owl", "Marsh Owl", "Night Net"]);
  expect(found({ typed: "die kettle" })).toEqual(["Ash Kettle"]);
});

test("a card that is not marked may be missing", () => {
  expect(found({ show: "missing" })).toEqual(["Ash Kettle", "Owl"]);
  expect(found({ show: "owned", rarity: "C" })).toEqual(["Marsh Owl", "Night Net"]);
});

test("cards are filtered by the shop and by the deck limits", () => {
  expect(found({ sale: "off" })).toEqual([]);
  expect(found({ sale: "on", limit: "limited" })).toEqual(["Owl"]);
  expect(found({ limit: "forbidden" })).toEqual(["Marsh Owl"]);
});

test("a limit on the level leaves out cards that have none", () => {
  expect(found({ highestLevel: 4 })).toEqual(["Ash Kettle", "Marsh Owl"]);
  expect(found({ frame: "monster", attack: 2000 })).toEqual(["Owl"]);
});

test("an attack of ? ranks below every number, and above none at all", () => {
  expect(found({ sort: "attack" })).toEqual(["Owl", "Marsh Owl", "Ash Kettle", "Night Net"]);
});

test("typing ignores case, accents, width and the kind of kana, but not voicing", () => {
  expect(["Größe, É!", "ＡＢ", "クリボー"].map(fold)).toEqual(["grossee", "ab", "くりぼー"]);
  expect(wordFilter("くりほ")([fold("クリボー")])).toBe(false);
  expect(wordFilter("owl mar")([fold("Marsh Owl")])).toBe(true);
});
