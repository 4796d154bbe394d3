import { table } from "../session";
import { Button, Notice, SelectField } from "../ui";
import { chooseLanguage, chosenLanguage, LANGUAGE_NAMES, type Language, language } from "./cardLanguage";
import { factsFile } from "./facts";

const OPTIONS = Object.entries(LANGUAGE_NAMES) as [Language, string][];

export function LanguageField() {
  return (
    <SelectField
      label="Your cartridge's language"
      options={OPTIONS}
      value={language.value}
      onChange={chooseLanguage}
      hint={
        factsFile.value === null
          ? "This copy of Packseer was built without the card facts, so names stay in English."
          : language.value !== "en" &&
            "These are today's official names, and the cartridge may word some differently. You can type a name in any language."
      }
    />
  );
}

/** Asks once whether the browser's language is the cartridge's. For English there is nothing to ask. */
export function LanguageSuggestion() {
  if (chosenLanguage.value || language.value === "en" || !factsFile.value || table().practice) return null;
  const name = LANGUAGE_NAMES[language.value];
  const actions = (
    <>
      <Button onClick={() => chooseLanguage(language.value)}>Keep {name}</Button>
      <Button onClick={() => chooseLanguage("en")}>Use English</Button>
    </>
  );
  return (
    <Notice actions={actions}>
      Cards are shown in {name}, like your browser. Does your cartridge match? More has all six languages.
    </Notice>
  );
}
