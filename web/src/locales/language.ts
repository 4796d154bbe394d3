// The language of the screens, and its catalogue. The cartridge's language is in game/cardLanguage.ts.
import { FluentBundle, type FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";

/** English with every letter accented, so that text which bypasses the catalogue stands out. */
const PSEUDO = "en-XA";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";

const files = import.meta.glob<{ default: FluentResource["body"] }>(["./*.ftl", "!./en.ftl"]);

/** English, and every language that has a file in this folder. */
export const LANGUAGES = ["en", ...Object.keys(files).map((path) => path.slice(2, -".ftl".length))];

const bundles = signal<Record<string, FluentBundle>>({});
export const screenLanguage = signal("en");
/** The side tools are in English only, and so is all that is drawn around them. See `InEnglish`. */
export const inSideTool = signal(false);

/** The language that sentences are worded in at this moment. */
export const locale = computed(() => (inSideTool.value ? "en" : screenLanguage.value));

export function bundleOf(language: string): FluentBundle | undefined {
  return bundles.value[language];
}

/** Fetch a language's catalogue, unless it is here already. */
export async function loadLanguage(language: string): Promise<void> {
  if (bundles.peek()[language]) return;
  const { default: body } = await (files[`./${language}.ftl`]?.() ?? import("./english"));
  const bundle = new FluentBundle(language, {
    useIsolating: false,
    ...(language === PSEUDO && { transform: accented }),
  });
  bundle.addResource({ body });
  bundles.value = { ...bundles.peek(), [language]: bundle };
}

/** A language's name in that language, which its speakers know whatever the screens are in. */
export function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

function accented(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(Number.parseInt(letter, 36) - 10));
}
