import { computed } from "@preact/signals";
import { language } from "./cardLanguage";
import { allCards, boosterName, cardName, englishName, inUse } from "./facts";

const shownNames = computed(
  () =>
    new Map([
      ...allCards.value.map((card) => [englishName(card), cardName(card)] as const),
      ...inUse.value.boosters.map(({ name }, booster) => [name, boosterName(booster)] as const),
    ]),
);

/** Any whole name. The longest is tried first, so that "Dark Magician Girl" is not taken for "Dark Magician". */
const anyName = computed(() => {
  const names = [...shownNames.value.keys()].sort((a, b) => b.length - a.length);
  const escaped = names.map((name) => name.replace(/[^\w ]/g, "\\$&"));
  return new RegExp(`(?<!\\w)(?:${escaped.join("|")})(?!\\w)`, "g");
});

/** A sentence from the engine, which speaks English, with its cards and boosters named as the cartridge does. */
export function inLanguage(sentence: string): string {
  if (language.value === "en") return sentence;
  // The card called "7" is left alone: in a sentence that is nearly always a slot or a count.
  return sentence.replace(anyName.value, (name) => (/\D/.test(name) && shownNames.value.get(name)) || name);
}
