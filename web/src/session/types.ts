// Names for unions that the generated messages spell out in place.
import type { CardView, Journal, NextPackView } from "../engine/messages";

export type Entry = Journal["entries"][number];
export type Rarity = CardView["rarity"];
export type Ownership = NextPackView["ownership"][number];
