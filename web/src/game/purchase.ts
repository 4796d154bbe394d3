// A pack to buy, as an address names it.
import { SLOTS } from "../engine/messages";
import { table } from "../session";

export interface Purchase {
  booster: number;
  slot: number | null;
}

/** A whole number from the address. Anything else becomes -1, which the engine refuses by name. */
export function numberIn(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name);
  if (text === null) return undefined;
  return /^\d{1,9}$/.test(text) ? Number(text) : -1;
}

export function purchaseIn(query: URLSearchParams): Purchase | undefined {
  const booster = (numberIn(query, "booster") ?? 0) - 1;
  const slot = numberIn(query, "slot") ?? 0;
  return table().boosters[booster] && { booster, slot: slot >= 1 && slot <= SLOTS ? slot : null };
}
