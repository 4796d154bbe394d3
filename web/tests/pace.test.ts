import { expect, test } from "vitest";
import { minutesLeft, type Taken } from "../src/plan/pace";

const at = (...seconds: number[]) => seconds.map((second): Taken => [1000 * second, 1]);

test("there is no pace before the fourth step", () => {
  expect(minutesLeft(at(0, 20, 40), 30, 30)).toBeUndefined();
  expect(minutesLeft(at(0, 20, 40, 60), 30, 30)).toBe(10);
});

test("a break does not count", () => {
  expect(minutesLeft(at(0, 20, 40, 4000, 4020), 30, 30)).toBe(10);
});

test("the same packs take less time in fewer exchanges", () => {
  expect(minutesLeft(at(0, 20, 40, 60), 30, 6)).toBe(6);
});
