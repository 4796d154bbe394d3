// The pack being entered. It is written at once on every tap, so that a reload picks up where it was.
import { signal } from "@preact/signals";
import { current } from "../session";
import { keep, recall } from "../storage/local";

export interface Draft {
  booster: number;
  slot: number | null;
  cards: (number | null)[];
}

/** `at` ties a draft to one profile and one length of its journal, so any new entry retires it. */
type Kept = Draft & { at: string };

const drafts = signal<Record<string, Kept | null>>({ own: recall("draft") as Kept | null });

export function draft(): Draft | undefined {
  const { kind, table } = current();
  const kept = drafts.value[kind];
  if (kept?.at !== place() || !Array.isArray(kept.cards)) return undefined;
  const cards = table.boosters[kept.booster]?.cards;
  return cards && kept.cards.every((card) => card === null || cards[card]) ? kept : undefined;
}

export function setDraft(next: Draft | null): void {
  const { kind } = current();
  const kept = next?.cards.length ? { ...next, at: place() } : null;
  if (kind === "own") keep("draft", kept);
  drafts.value = { ...drafts.peek(), [kind]: kept };
}

function place(): string {
  const { profile, base, entries } = current();
  return `${profile.id} ${profile.table} ${base + entries.length}`;
}
