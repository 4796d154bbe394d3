import { expect, test } from "vitest";
import { isInside, spotAround } from "../src/ui/spot";

const card = { left: 16.4, top: 274, right: 173.5, bottom: 318 };

test("a second tap near the first is a repeat", () => {
  expect(isInside(spotAround(94, 296, card), 100, 317)).toBe(true);
  expect(isInside(spotAround(94, 296, card), 130, 296)).toBe(false);
});

test("a tap on the first pixel of the next control is not", () => {
  expect(isInside(spotAround(94, 296, card), 94, 318)).toBe(false);
  expect(isInside(spotAround(170, 296, card), 173.5, 296)).toBe(false);
  expect(isInside(spotAround(20, 296, card), 16.2, 296)).toBe(false);
});
