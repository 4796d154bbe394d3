// The two languages: the screens', and the cartridge's.
import { t } from "../locales";
import { LANGUAGES, loadLanguage, ownName, screenLanguage } from "../locales/language";
import { table } from "../session";
import { keep } from "../storage/local";
import { Button, Icon, Notice, SelectField, toast } from "../ui";
import { CARD_LANGUAGES, chooseLanguage, chosenLanguage, isCardLanguage, language } from "./cardLanguage";
import { factsFile } from "./facts";

/** A globe, and each language in its own words, so that it can be used from any of them. */
export function ScreenLanguage() {
  const choose = async (select: HTMLSelectElement) => {
    const chosen = select.value;
    try {
      await loadLanguage(chosen);
    } catch {
      select.value = screenLanguage.value;
      return toast(t("language-not-loaded"));
    }
    // The player may have chosen again while it loaded.
    if (select.value !== chosen) return;
    keep("screen-language", chosen);
    screenLanguage.value = document.documentElement.lang = chosen;
  };
  return (
    <label class="screen-language">
      <Icon name="globe" />
      <select
        class="input"
        aria-label={t("screen-language")}
        value={screenLanguage.value}
        onChange={(event) => choose(event.currentTarget)}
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
