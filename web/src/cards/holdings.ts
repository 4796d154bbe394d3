import type { CollectionView } from "../engine/messages";
import type { CardId } from "../session";
import type { Ownership } from "../session/types";
import { figure } from "../ui";

export interface Holding {
  copies: number;
  exact: boolean;
  ownership: Ownership;
}

export function holdingOf(collection: CollectionView, [booster, position]: CardId): Holding {
  return {
    copies: collection.copies[booster]?.[position] ?? 0,
    exact: collection.exact[booster]?.[position] ?? false,
    ownership: collection.ownership[booster]?.[position] ?? "unknown",
  };
}

export function describeHolding({ copies, exact, ownership }: Holding): string {
  if (ownership === "owned") return `Own ${figure(copies)}${exact ? "" : "+"}`;
  return ownership === "missing" ? "Not owned" : "Unknown";
}

/** The share owned, and the counts in words. */
export function progress(states: Ownership[]): { share: number; owned: string; unknown: string } {
  const count = (wanted: Ownership) => states.filter((state) => state === wanted).length;
  return {
    share: count("owned") / states.length,
    owned: `${figure(count("owned"))} of ${figure(states.length)}`,
    unknown: count("unknown") ? `${figure(count("unknown"))} unknown` : "",
  };
}
