// The language of the player's cartridge. It belongs to their profile, and holds in practice too.
import { computed } from "@preact/signals";
import type { LanguageDocument } from "../engine/messages";
import { own } from "../session/session";
import { useDocument } from "../storage/documents";

export type Language = LanguageDocument["language"];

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

/** What the player chose, if they have, and the way to choose. */
export function useChosenLanguage() {
  const [stored, update] = useDocument<LanguageDocument | null>("language", null, own.value?.profile.id);
  return [stored?.language, (language: Language) => update({ language })] as const;
}

/** The chosen language, or until then the browser's. */
export const language = computed(() => useChosenLanguage()[0] ?? suggested);
