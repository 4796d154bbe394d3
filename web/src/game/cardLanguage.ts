// The language of the player's cartridge. It belongs to their profile, and holds in practice too.

import { computed } from "@preact/signals";
import type { LanguageDocument } from "../engine/messages";
import { say } from "../locales";
import { useOwnDocument } from "../session";

export type Language = NonNullable<LanguageDocument["language"]>;

export const CARD_LANGUAGES: Language[] = ["en", "fr", "de", "it", "es", "ja"];

export const isCardLanguage = (code: string): code is Language => CARD_LANGUAGES.includes(code as Language);
const suggested = navigator.languages.map((tag) => tag.slice(0, 2)).find(isCardLanguage) ?? "en";

const stored = () => useOwnDocument<LanguageDocument>("language", {});

export const chosenLanguage = computed(() => stored()[0].language);
/** The chosen language, or until then the browser's. */
export const language = computed(() => chosenLanguage.value ?? suggested);

export function chooseLanguage(chosen: Language): Promise<void> {
  return stored()[1]({ language: chosen }, say("action-language"));
}
