import { expect, test } from "vitest";
import { loadLanguage } from "../src/locales/language";
import { naming, word } from "../src/locales/word";

await loadLanguage("en");

test("only the arguments that are cards or boosters get the cartridge's names", () => {
  Object.assign(naming, { card: (name: string) => `«${name}»`, booster: (name: string) => `[${name}]` });
  const slip = { id: "slip-card", arguments: { place: 5, pack: 7, card: "7", other_card: "Dark Magician" } };
  expect(word(slip)).toBe("The fifth card of pack 7 was «7», not «Dark Magician».");
  const sold = { id: "maybe-sold", arguments: { slot: 7, booster: "Royal Relics" } };
  const typed = { id: "no-such-card", arguments: { typed: "Dark Magician" } };
  expect(word({ id: "both", arguments: { first: sold, second: typed } })).toBe(
    "Slot 7 of [Royal Relics] may be sold already. No card named Dark Magician.",
  );
});

test("plain text stays as it is, and no message is no text", () => {
  expect([word("{ $card }"), word(""), word(null)]).toEqual(["{ $card }", "", ""]);
});
