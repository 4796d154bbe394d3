// The language of the player's cartridge. It belongs to their profile, and holds in practice too.
import { computed } from "@preact/signals";
import type { LanguageDocument } from "../engine/messages";
import { useOwnDocument } from "../session";

export type Language = NonNullable<LanguageDocument["language"]>;

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  fr: "French",
  de: "German",
  it: "Italian",
  es: "Spanish",
  ja: "Japanese",
};

const isLanguage = (code: string): code is Language => code in LANGUAGE_NAMES;
const suggested = navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? "en";

const stored = () => useOwnDocument<LanguageDocument>("language", {});

export const chosenLanguage = computed(() => stored()[0].language);
/** The chosen language, or until then the browser's. */
export const language = computed(() => chosenLanguage.value ?? suggested);

export function chooseLanguage(chosen: Language): Promise<void> {
  return stored()[1]({ language: chosen }, "the change of language");
}
