// tests/test_typed_numbers.py holds `readNumber` to the engine's reading of files.

import { expect, test } from "vitest";
import { percent } from "../src/locales/formats";
import { readNumber } from "../src/ui/numbers";
import { counted } from "../src/ui/words";

test.each(["2500", " 2,500 ", "2 500", "2.500", "2'500", "2500.00", "2.5E+03", "２５００", "+2500"])(
  "%s is 2,500",
  (typed) => expect(readNumber(typed)).toBe(2500),
);

test.each(["", "lots", "2.5", "2,50", "2.000", "0x10", "3o00", "1,23,4"])("%j is refused", (typed) =>
  expect(readNumber(typed)).toBeUndefined(),
);

test("either minus sign makes a number negative, but never zero", () => {
  expect(["-95", "−95", "-0"].map(readNumber)).toEqual([-95, -95, 0]);
});

test("a chance never rounds to a certainty", () => {
  expect([0.0001, 0.5, 0.9999].map(percent)).toEqual(["1%", "50%", "99%"]);
});

test("a count has its noun", () => {
  expect([counted(1, "pack"), counted(1200, "pack"), counted(0, "copy", "copies")]).toEqual([
    "1 pack",
    "1,200 packs",
    "0 copies",
  ]);
});
