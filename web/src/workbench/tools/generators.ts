import type { Options } from "../../ui";
import type { Field, Tool } from "../form";
import { BASE, count, folded, hex, only, select, wide } from "./fields";

const generator = (list: "generators" | "lcgs", first: Options<string> = []): Field[] => [
  {
    ...wide(
      select("generator", "Generator", ({ names }) => [
        ...first,
        ...names[list].map((name) => [name, name] as const),
        ["lcg", "An LCG with my own constants"],
      ]),
    ),
    initial: first.length ? "" : "lcrng",
  },
  ...only(
    (values) => values.generator === "lcg",
    hex("multiplier", "Multiplier"),
    hex("increment", "Increment"),
    wide(count("bits", "State bits", "32")),
    count("shift", "Lowest output bit", "0"),
    { kind: "count", name: "output_bits", label: "Output bits", placeholder: "The rest" },
  ),
];

export const outputs: Tool = {
  title: "List, jump or step back",
  note: "Any generator's outputs and states",
  intro: "Advance 0 draws from the seed itself. Each advance shows the state that it draws from.",
  call: "rng.outputs",
  action: "List outputs",
  advice: "",
  sections: [
    {
      title: "The generator",
      fields: [
        ...generator("generators"),
        hex("seed", "Seed or state", "A 128-bit state may be two or four words with commas between."),
        BASE,
        {
          kind: "text",
          name: "from",
          label: "Jump to advance",
          initial: "0",
          hint: "Decimal. Negative goes back.",
          wide: true,
        },
      ],
    },
  ],
};

export const distance: Tool = {
  title: "How far apart are two states?",
  note: "For any LCG",
  intro: "The number of steps from one state to another.",
  call: "rng.distance",
  action: "Count the steps",
  advice: "With these constants, the first state never leads to the second.",
  sections: [
    {
      title: "The states",
      fields: [...generator("lcgs"), hex("seed", "First state"), hex("end", "Second state"), BASE],
    },
  ],
};

export const identify: Tool = {
  title: "What made these numbers?",
  note: "The generator and its state, from outputs",
  intro: "Paste consecutive outputs, with spaces, commas or lines between them.",
  call: "rng.identify",
  action: "Find the state",
  advice: "Check the base, and that no output is missing.",
  sections: [
    { title: "The outputs", fields: [{ kind: "lines", name: "outputs", label: "Outputs" }, BASE] },
    folded("I know the generator", [
      ...generator("generators", [["", "Try them all"]]),
      ...only(
        (values) => !!values.generator,
        wide(
          count(
            "top_bits",
            "Top bits seen",
            "",
            "If they are the top of an LCG's state, not its usual output.",
          ),
        ),
      ),
    ]),
  ],
};
