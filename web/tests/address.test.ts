import { expect, test } from "vitest";
import type { RunTarget, ToolTarget } from "../src/engine/messages";
import { pokemonSteps } from "../src/timer/pokemon/lastSteps";
import { addressOf, toolAt } from "../src/workbench/address";

const follow: ToolTarget = { tool: "wild-hit", values: { place: "Route 29 & ?" }, run: true, follow: null };
const check: ToolTarget = { tool: "gen4-hit", values: { delay: "700" }, run: false, follow };
const run: RunTarget = { game: "gen4", steps: [], meet: null, check, search: "gen4-wild", hit: null };

function queryFor(to: RunTarget): URLSearchParams {
  return new URLSearchParams(addressOf({ label: "", to, saves: {} }).replace("#/timer?", ""));
}

test("a run's address holds its moment and the ways back", () => {
  const query = queryFor({ ...run, delay: 700, second: 0, when: "2024-01-01 04:05:00", hit: 0 });
  const { check: address = "", ...rest } = Object.fromEntries(query);
  expect(rest).toEqual({
    game: "gen4",
    delay: "700",
    second: "0",
    when: "2024-01-01 04:05:00",
    label: "2024-01-01 04:05:00",
    hit: "0",
    back: "#/rng/gen4-wild",
  });
  expect(toolAt(address)).toEqual({ ...check, follow: null });
  expect(toolAt(new URLSearchParams(address.split("?")[1]).get("follow") ?? "")).toEqual(follow);
});

test("only the workbench's addresses name a tool", () => {
  expect([undefined, "", "#/rng/?", "https://example.org/#/rng/hit"].map(toolAt)).toEqual(
    Array(4).fill(null),
  );
});

test("the Timer words the steps", () => {
  const steps: RunTarget["steps"] = [
    ["roamers", 1, ""],
    ["elm", 10, "PEEKPPEPEK"],
    ["chatter", 24, ""],
  ];
  expect(pokemonSteps(queryFor({ ...run, steps, meet: "scent" }))).toEqual([
    "The roamers have made 1 advance for you.",
    "Make 10 advances by calling Professor Elm once for each. He should say PEEKPPEPEK.",
    "Make 24 advances: for each, open the summary of a Chatot with a recorded Chatter.",
    "Without taking a step, use Sweet Scent.",
  ]);
  expect(pokemonSteps(queryFor({ ...run, game: "gen3", meet: "rod" }))).toEqual([
    "That last press must be the one to fish it up.",
  ]);
});

test("steps of an unknown kind are passed over", () => {
  expect(pokemonSteps(new URLSearchParams("steps=constructor.1.,elm&meet=toString"))).toEqual([]);
});
