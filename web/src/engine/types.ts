// Names for unions that the generated messages spell out in place.
import type { CardView, Journal, NextPackView } from "./messages";

export type Entry = Journal["entries"][number];
export type Rarity = CardView["rarity"];
export type Ownership = NextPackView["ownership"][number];

/** A booster and a position in its list, both from 0. */
export type CardId = [booster: number, position: number];
