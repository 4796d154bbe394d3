import { table } from "../session";
import { Button, Notice, SelectField } from "../ui";
import { LANGUAGE_NAMES, type Language, language, useChosenLanguage } from "./cardLanguage";
import { factsFile } from "./facts";

const OPTIONS = Object.entries(LANGUAGE_NAMES) as [Language, string][];

export function LanguageField() {
  const [, choose] = useChosenLanguage();
  return (
    <SelectField
      label="Your cartridge's language"
      options={OPTIONS}
      value={language.value}
      onChange={choose}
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
  const [chosen, choose] = useChosenLanguage();
  if (chosen || language.value === "en" || !factsFile.value || table().practice) return null;
  const name = LANGUAGE_NAMES[language.value];
  const actions = (
    <>
      <Button onClick={() => choose(language.value)}>Keep {name}</Button>
      <Button onClick={() => choose("en")}>Use English</Button>
    </>
  );
  return (
    <Notice actions={actions}>
      Cards are shown in {name}, like your browser. Does your cartridge match? More has all six languages.
    </Notice>
  );
}
