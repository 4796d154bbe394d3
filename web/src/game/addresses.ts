// Boosters count from 1 in addresses, as they do for people.
import { SLOTS } from "../engine/messages";
import { table } from "../session";

export const HOME = "#/shop";
export const TODAY = "#/shop/today";

export function boosterAddress(booster: number): string {
  return `${HOME}/${booster + 1}`;
}

export function entryAddress(booster: number, slot: number | null): string {
  return `${boosterAddress(booster)}/${slot ?? "any"}`;
}

/** Where several packs of a box are marked or, given their slots, entered. */
export function severalAddress(booster: number, slots: readonly number[] = []): string {
  return `${boosterAddress(booster)}/several/${slots.join(",")}`;
}

/** Where pack `number` is changed or has another put in before it, or visit `number` gains a last pack. */
export function dayPackAddress(number: number, action: "edit" | "insert" | "append"): string {
  return `${TODAY}/${action}/${number}`;
}

/** The booster that a part of an address names, if the table has it. */
export function readBooster(text: string | null | undefined): number | undefined {
  const number = numberUpTo(table().boosters.length, text);
  return number === null ? undefined : number - 1;
}

export function readSlot(text: string | null | undefined): number | null {
  return numberUpTo(SLOTS, text);
}

function numberUpTo(most: number, text: string | null | undefined): number | null {
  return /^\d+$/.test(text ?? "") && Number(text) >= 1 && Number(text) <= most ? Number(text) : null;
}
