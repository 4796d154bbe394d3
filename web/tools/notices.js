// Words index.html's notices in every language, since they are shown when the app itself cannot run.
import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const LOCALES = new URL("../src/locales/", import.meta.url);
const FOR_EACH = /<!-- for each language -->(.*?)<!-- end -->/gs;
const TEXT = /\[([\w-]+)\]/g;

/** Repeats each marked block. A copy gets its `lang`, its catalogue's address, and the text of each [message]. */
export function noticesInEveryLanguage() {
  const languages = readdirSync(LOCALES).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);
  const handler = (html, { bundle }) =>
    html.replace(FOR_EACH, (_, block) => languages.map((each) => inLanguage(block, each, bundle)).join(""));
  return { name: "notices", transformIndexHtml: { order: "post", handler } };
}

function inLanguage(block, language, built) {
  const words = new FluentBundle(language, { useIsolating: false });
  words.addResource(new FluentResource(readFileSync(new URL(`${language}.ftl`, LOCALES), "utf8")));
  const source = language === "en" ? "/english.ts" : `/${language}.ftl?raw`;
  const chunk = Object.values(built).find((file) => file.facadeModuleId?.endsWith(source));
  const text = (id) => words.formatPattern(words.getMessage(id).value).replace(/[<&]/g, escaped);
  return block
    .replace('lang=""', `lang="${language}"`)
    .replace('data-catalogue=""', `data-catalogue="./${chunk.fileName}"`)
    .replace(TEXT, (_, id) => text(id));
}

function escaped(character) {
  return `&#${character.charCodeAt(0)};`;
}
