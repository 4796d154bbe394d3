// The two languages: the screens', and the cartridge's.
import { signal } from "@preact/signals";
import { t } from "../locales";
import { LANGUAGES, loadLanguage, ownName, screenLanguage } from "../locales/language";
import { table } from "../session";
import { keep } from "../storage/local";
import { Button, Icon, Notice, SelectField, toast } from "../ui";
import { CARD_LANGUAGES, chooseLanguage, chosenLanguage, isCardLanguage, language } from "./cardLanguage";
import { factsFile } from "./facts";

/** The language that is loading. The player may choose another meanwhile. */
const asked = signal<string | undefined>(undefined);

/** A globe, and each language in its own words, so that it can be used from any of them. */
export function ScreenLanguage() {
  const choose = async (chosen: string) => {
    asked.value = chosen;
    const loaded = await loadLanguage(chosen).then(
      () => true,
      () => false,
    );
    if (asked.peek() !== chosen) return;
    asked.value = undefined;
    if (!loaded) return toast(t("language-not-loaded"));
    keep("screen-language", chosen);
    screenLanguage.value = document.documentElement.lang = chosen;
  };
  return (
    <label class="screen-language">
      <Icon name="globe" />
      <select
        class="input"
        aria-label={t("screen-language")}
        value={asked.value ?? screenLanguage.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={each}>
            {ownName(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function LanguageField() {
  return (
    <SelectField
      label={t("cartridge-language")}
      options={CARD_LANGUAGES.map((each) => [each, ownName(each)] as const)}
      value={language.value}
      onChange={chooseLanguage}
      hint={
        factsFile.value === null ? t("names-stay-english") : language.value !== "en" && t("names-are-todays")
      }
    />
  );
}

/** Asks once whether the cartridge is in the player's language. For English there is nothing to ask. */
export function LanguageSuggestion() {
  const screens = screenLanguage.value;
  const guess = isCardLanguage(screens) && screens !== "en" ? screens : language.value;
  if (chosenLanguage.value || guess === "en" || !factsFile.value || table().practice) return null;
  const actions = [guess, "en" as const].map((each) => (
    <Button key={each} onClick={() => chooseLanguage(each)}>
      {ownName(each)}
    </Button>
  ));
  return <Notice actions={actions}>{t("ask-cartridge-language")}</Notice>;
}
