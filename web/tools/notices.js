// Words, in every language, the notices that are shown when the app itself cannot run.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = new URL("../src/locales/", import.meta.url);
const LANGUAGES = readdirSync(LOCALES).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);
const FOR_EACH = /<!-- for each language -->(.*?)<!-- end -->/gs;

/** Repeats index.html's marked block for each language, with the address of its catalogue. */
export function noticesInEveryLanguage() {
  const copy = (block, language, built) => {
    const source = language === "en" ? "/english.ts" : `/${language}.ftl`;
    const chunk = Object.values(built).find((file) => file.facadeModuleId?.endsWith(source));
    return worded(block, language).replace('data-catalogue=""', `data-catalogue="./${chunk.fileName}"`);
  };
  const handler = (html, { bundle }) =>
    html.replace(FOR_EACH, (_, block) => LANGUAGES.map((each) => copy(block, each, bundle)).join(""));
  return { name: "notices", transformIndexHtml: { order: "post", handler } };
}

/** repair.html by language, for the service worker. */
export function repairPages() {
  const page = readFileSync(new URL("../repair.html", import.meta.url), "utf8");
  return Object.fromEntries(LANGUAGES.map((each) => [each, worded(page, each)]));
}

/** Fills in `lang`, and the text of each [message]. */
function worded(html, language) {
  const words = new FluentBundle(language, { useIsolating: false });
  words.addResource(new FluentResource(readFileSync(new URL(`${language}.ftl`, LOCALES), "utf8")));
  const text = (id) => words.formatPattern(words.getMessage(id).value).replace(/[<&]/g, escaped);
  return html.replace('lang="en"', `lang="${language}"`).replace(/\[([\w-]+)\]/g, (_, id) => text(id));
}

function escaped(character) {
  return `&#${character.charCodeAt(0)};`;
}
