import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { siteData } from "../engine/data";
import { type Language, language } from "./cardLanguage";
import { type AnyCard, factsError, loadFacts, placeOf } from "./facts";

const texts = signal<{ [key in Language]?: string[] | null }>({});

/** Card texts in the cartridge's language. They are fetched the first time that they are `wanted`. */
export function useTexts(wanted = true) {
  const chosen = language.value;
  const [error, setError] = useState<string>();
  useEffect(() => {
    if (!wanted) return;
    setError(undefined);
    if (factsError.peek()) loadFacts();
    siteData(`card-texts-${chosen}`).then(
      (loaded) => {
        texts.value = { ...texts.peek(), [chosen]: loaded };
      },
      (failure: Error) => setError(failure.message),
    );
  }, [chosen, wanted]);
  const loaded = texts.value[chosen];
  return { textOf: (card: AnyCard) => loaded?.[placeOf(card) ?? -1], error: factsError.value ?? error };
}
