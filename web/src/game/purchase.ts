// A pack to buy, as an address names it.
import { table } from "../session";
import { SLOTS } from "./Box";
import { numberIn } from "./timer/target";

export interface Purchase {
  booster: number;
  slot: number | null;
}

export function purchaseIn(query: URLSearchParams): Purchase | undefined {
  const booster = (numberIn(query, "booster") ?? 0) - 1;
  const slot = numberIn(query, "slot") ?? 0;
  return table().boosters[booster] && { booster, slot: slot >= 1 && slot <= SLOTS ? slot : null };
}
