import { expect, test } from "vitest";
import {
  type Action,
  difference,
  type Fields,
  hasEffect,
  joined,
  latest,
  swapped,
} from "../src/session/action";

function setting(before: Fields, after: Fields, label = "a setting"): Action {
  const change = difference("plan", before, after);
  return { gesture: "tap", label, count: 0, length: 0, changes: change ? [change] : [] };
}

const undone = (now: Fields, { changes }: Action) =>
  changes.reduce((fields, { before, after }) => swapped(fields, after, before), now);

test("undoing a change leaves alone the fields that changed since", () => {
  const action = setting({ goal: "all", budget: 1 }, { goal: "any", budget: 1, held: [] });
  expect(undone({ goal: "any", budget: 2, held: [] }, action)).toEqual({ goal: "all", budget: 2 });
});

test("changes that are joined undo to the first state, whatever came between", () => {
  const states: Fields[] = [{}, { a: 1 }, { a: 2 }, { b: 1 }, { a: 1, b: 2 }];
  for (const first of states)
    for (const second of states)
      for (const third of states) {
        const action = joined(setting(first, second), setting(second, third));
        expect(undone(third, action)).toEqual(first);
        expect(hasEffect(action)).toBe(first !== third);
      }
});

test("entries name an action, and not the settings that went with them", () => {
  const pack: Action = { gesture: "tap", label: "the pack", count: 1, length: 5, changes: [] };
  const both = joined(setting({}, { a: 1 }), pack);
  expect([both.label, both.count, both.length]).toEqual(["the pack", 1, 5]);
  expect(joined(pack, setting({}, { a: 1 })).label).toBe("the pack");
});

test("a history keeps the last 60 actions, fewer if they are large, and always the last", () => {
  const small = Array.from({ length: 70 }, (_, n) => setting({}, { n }));
  expect(latest(small)).toEqual(small.slice(10));
  const large = (size: number) => setting({}, { text: "x".repeat(size) });
  expect(latest([large(300_000), large(300_001), large(1)])).toEqual([large(300_001), large(1)]);
  expect(latest([large(1), large(500_000)])).toEqual([large(500_000)]);
});
