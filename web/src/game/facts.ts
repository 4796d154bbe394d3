// Card facts and translations, laid over the pack table in use. None of this waits for Python.
import { computed, signal } from "@preact/signals";
import { siteData } from "../engine/data";
import { type CardFacts, type CardView, type FactsFile, PASSWORD_MARK } from "../engine/messages";
import { naming, t } from "../locales/word";
import { type CardId, table } from "../session";
import { language } from "./cardLanguage";
import { fold, wordFilter } from "./filter";

export type Frame = CardFacts["frame"];
/** A booster's card, or the English name of one that only a trade gives. */
export type AnyCard = CardId | string;

/** Undefined until they have loaded, and null if the site was built without them. */
export const factsFile = signal<FactsFile | null | undefined>(undefined);
const tradedNames = signal<string[]>([]);
/** Why they did not load. Until they do, cards have English names and no frames. */
export const factsError = signal<string | undefined>(undefined);

export async function loadFacts(): Promise<void> {
  try {
    const [facts, traded] = await Promise.all([siteData("card-facts"), siteData("trade-only")]);
    factsFile.value = facts;
    tradedNames.value = traded ?? [];
    factsError.value = undefined;
  } catch (error) {
    factsError.value = (error as Error).message;
  }
}

// These change only with the table, so that a new journal entry redraws no name.
export const inUse = computed(table);
const overlay = computed(() => (inUse.value.practice ? undefined : factsFile.value));
const collator = computed(() => new Intl.Collator(overlay.value ? language.value : "en", { numeric: true }));
const ARTWORK = / \((art \d+|alt)\)$/;

export const boosterCards = computed(() =>
  inUse.value.boosters.map(({ cards }, booster) => cards.map((_, position): CardId => [booster, position])),
);
const byEnglishName = computed(() => new Map(boosterCards.value.flat().map((c) => [cardAt(c).name, c])));
export const tradeOnly = computed(() =>
  inUse.value.practice ? [] : tradedNames.value.filter((name) => !byEnglishName.value.has(name)),
);
export const allCards = computed((): AnyCard[] => [...boosterCards.value.flat(), ...tradeOnly.value]);

export function cardAt([booster, position]: CardId): CardView {
  const card = inUse.value.boosters[booster]?.cards[position];
  if (!card) throw new Error(`The pack table has no card ${position} in booster ${booster}.`);
  return card;
}

export function cardNamed(english: string): AnyCard {
  return byEnglishName.value.get(english) ?? english;
}

export function englishName(card: AnyCard): string {
  return typeof card === "string" ? card : cardAt(card).name;
}

/** The card's place among the facts, and among the texts. */
export function placeOf(card: AnyCard): number | undefined {
  const key = typeof card === "string" ? fold(card.replace(ARTWORK, "")) : cardAt(card).keys[0];
  return overlay.value?.by_name[key ?? ""];
}

export function factsOf(card: AnyCard): CardFacts | undefined {
  return overlay.value?.cards[placeOf(card) ?? -1];
}

export function frameOf(card: AnyCard): Frame | undefined {
  return factsOf(card)?.frame;
}

/** The frames that a booster holds: none without the facts. */
export function framesOf(booster: number): Frame[] {
  return [...new Set(boosterCards.value[booster]?.flatMap((card) => frameOf(card) ?? []))];
}

/** The name as the cartridge shows it. In English that is the pack table's, which may not be today's. */
export function cardName(card: AnyCard): string {
  const english = englishName(card);
  if (english.startsWith(PASSWORD_MARK))
    return t("card-by-password", { text: english.slice(PASSWORD_MARK.length) });
  const translated = language.value !== "en" && factsOf(card)?.names[language.value];
  return translated ? translated + (ARTWORK.exec(english)?.[0] ?? "") : english;
}

/**
 * Boosters' names are known only in English and Japanese, so the other languages get the number too.
 * It comes last, where it cannot be taken for a slot's.
 */
export function boosterName(booster: number): string {
  const english = inUse.value.boosters[booster]?.name;
  if (!english) return t("booster-number", { number: booster + 1 });
  const japanese = overlay.value?.japanese_boosters[english];
  if (!japanese || language.value === "en") return english;
  return language.value === "ja" ? japanese : `${english}\u00a0(${booster + 1})`;
}

naming.card = (card) => cardName(typeof card === "string" ? cardNamed(card) : [...card]);
naming.booster = (booster) =>
  boosterName(
    typeof booster === "number" ? booster : inUse.value.boosters.findIndex(({ name }) => name === booster),
  );

/** Where a card comes from, in a few words. */
export function sourceOf(card: AnyCard): string {
  return typeof card === "string" ? t("only-by-trade") : boosterName(card[0]);
}

/** Sorted by the name shown. Japanese is sorted by its reading, as kanji have no useful order. */
export function inNameOrder<Card extends AnyCard>(cards: readonly Card[]): Card[] {
  const sortName = (card: Card) => (language.value === "ja" && factsOf(card)?.reading) || cardName(card);
  return cards
    .map((card) => ({ card, name: sortName(card) }))
    .sort((a, b) => collator.value.compare(a.name, b.name))
    .map(({ card }) => card);
}

/** A test for cards with a name, in any language, that holds every word typed. */
export function cardMatches(typed: string): (card: AnyCard) => boolean {
  const matches = wordFilter(typed);
  return (card) => !typed || matches(keysOf(card));
}

/** The cards that match: first those whose shown name does, and among them the shortest. */
export function findCards<Card extends AnyCard>(typed: string, among: readonly Card[]): Card[] {
  const matches = wordFilter(typed);
  return among
    .filter(cardMatches(typed))
    .map((card) => ({ card, name: fold(cardName(card)) }))
    .map(({ card, name }) => ({ card, hidden: Number(!matches([name])), length: name.length }))
    .sort((a, b) => a.hidden - b.hidden || a.length - b.length)
    .map(({ card }) => card);
}

const folded = new WeakMap<CardFacts, string[]>();

function keysOf(card: AnyCard): string[] {
  const english = [fold(englishName(card)), ...(typeof card === "string" ? [] : cardAt(card).keys)];
  const facts = factsOf(card);
  if (!facts) return english;
  const others =
    folded.get(facts) ?? [...Object.values(facts.names), facts.reading, ...facts.spellings].map(fold);
  folded.set(facts, others);
  return [...english, ...others];
}
