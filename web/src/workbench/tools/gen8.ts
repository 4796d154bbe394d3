import type { Tool } from "../form";
import {
  ABILITIES,
  BASE,
  folded,
  GENDER,
  game,
  hex,
  IDS,
  IVS,
  NATURES,
  optional,
  RATIOS,
  reach,
  select,
  wide,
} from "./fields";

export const raids: Tool = {
  title: "A shiny raid",
  note: "Sword and Shield: a den's raids by day",
  intro: "From a den's seed today. A raid is shiny or not for every player alike.",
  call: "pokemon_gen8.raids",
  action: "Find raids",
  advice: "Ask for less, or look at more days.",
  sections: [
    {
      title: "The den",
      fields: [
        hex("seed", "Den's seed"),
        BASE,
        {
          ...select("shiny", "Show", [
            ["yes", "Shinies"],
            ["square", "Squares"],
            ["", "Every day"],
          ]),
          initial: "yes",
        },
        select(
          "flawless",
          "Guaranteed IVs",
          [..."12345"].map((count) => [count, count]),
        ),
        select("abilities", "Its abilities", [
          ["regular", "No hidden"],
          ["any", "Hidden too"],
          ["first", "First only"],
          ["second", "Second only"],
          ["hidden", "Hidden only"],
        ]),
        select("ratio", "Its genders", RATIOS),
      ],
    },
    folded("Nature, IVs and more", [
      NATURES,
      IVS,
      select("ability", "Ability", [...ABILITIES, ["hidden", "Hidden"]]),
      GENDER,
    ]),
    folded("Special raids", [
      select("shininess", "Shininess", [
        ["random", "Random"],
        ["never", "Never"],
        ["always", "Always"],
      ]),
      select("toxtricity", "Toxtricity", [
        ["", "No"],
        ["amped", "Amped"],
        ["low-key", "Low Key"],
      ]),
    ]),
    folded(
      IDS.title,
      [
        wide(
          game([
            ["sword", "Sword"],
            ["shield", "Shield"],
          ]),
        ),
        ...IDS.fields,
      ],
      "Only needed for the PID. These are the five-digit IDs in the save file, not the six digits on your card.",
    ),
    folded("Where to look", reach("day", "0", "100,000")),
  ],
};

export const ids: Tool = {
  title: "A trainer ID in BDSP",
  note: "Brilliant Diamond and Shining Pearl",
  intro: "From the two seeds of a new game. Ask for nothing to list every advance.",
  call: "pokemon_gen8.ids",
  action: "Find advances",
  advice: "Look at more advances, or ask for only one ID.",
  sections: [
    { title: "The seeds", fields: [hex("seed", "Seed 0"), hex("seed1", "Seed 1"), BASE] },
    {
      title: "What you want",
      fields: [
        wide(optional("wanted_shown", "Six digits on the card")),
        optional("wanted_tid", "Trainer ID"),
        optional("wanted_sid", "Secret ID"),
      ],
    },
    folded("Where to look", reach("advance", "0", "5,000,000")),
  ],
};
