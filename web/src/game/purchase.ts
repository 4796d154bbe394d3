// A pack to buy, as an address names it.
import { readBooster, readSlot } from "./addresses";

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
  const booster = readBooster(query.get("booster"));
  return booster === undefined ? undefined : { booster, slot: readSlot(query.get("slot")) };
}
