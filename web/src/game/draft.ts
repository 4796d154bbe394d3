// The pack being entered. It is written at once on every tap, so that a reload picks up where it was.
import { current, sessionState } from "../session";
import type { Purchase } from "./purchase";

/** A position; the positions that a colour leaves open; or null for a card that was missed. */
export type SeenCard = number | number[] | null;

export interface Draft extends Purchase {
  cards: SeenCard[];
  /** The booster and slot that the entry was opened for, if the player has since named another. */
  opened?: Purchase;
}

/** `at` ties a draft to one pack table and one length of the journal, so any new entry retires it. */
type Kept = Draft & { at: string };

const stored = () => sessionState<Kept | null>("draft", null);

export function draft(): Draft | undefined {
  const [kept] = stored();
  if (kept?.at !== place() || !Array.isArray(kept.cards)) return undefined;
  const cards = current().table.boosters[kept.booster]?.cards;
  return cards && kept.cards.flat().every((card) => card === null || cards[card]) ? kept : undefined;
}

/** The draft of the entry that was opened for this very slot, or else an empty one. */
export function draftFor(opened: Purchase): Draft {
  const kept = draft();
  return kept && samePurchase(kept.opened ?? kept, opened) ? kept : { ...opened, cards: [] };
}

export function setDraft(next: Draft | null): void {
  const [, set] = stored();
  set(next?.cards.length || next?.opened ? { ...next, at: place() } : null);
}

export function samePurchase(a: Purchase, b: Purchase): boolean {
  return a.booster === b.booster && a.slot === b.slot;
}

function place(): string {
  const { profile, base, entries } = current();
  return `${profile.table} ${base + entries.length}`;
}
