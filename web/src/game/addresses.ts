// Boosters count from 1 in addresses, as they do for people.
export const HOME = "#/shop";
export const TODAY = "#/shop/today";

export function boosterAddress(booster: number): string {
  return `${HOME}/${booster + 1}`;
}

export function entryAddress(booster: number, slot: number | null): string {
  return `${boosterAddress(booster)}/${slot ?? "any"}`;
}
