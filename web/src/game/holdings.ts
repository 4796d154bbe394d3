// What the player owns, as the engine last reported it, and the way to tell it otherwise.

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { CollectionView, OwnEntry } from "../engine/messages";
import type { Ownership } from "../engine/types";
import { t } from "../locales";
import { journal, type Label, recordAs } from "../session";
import type { AnyCard } from "./facts";

/** `exact` is false where `copies` is only the least that the player has. */
export interface Holding {
  copies: number;
  exact: boolean;
}

export const HOLDINGS: Record<Ownership, Holding> = {
  owned: { copies: 1, exact: false },
  missing: { copies: 0, exact: true },
  unknown: { copies: 0, exact: false },
};

export interface Collection {
  view: CollectionView;
  holding(card: AnyCard): Holding;
  ownership(card: AnyCard): Ownership;
  /** Record one holding for all these cards. `action` completes "Took back …". */
  set(cards: AnyCard[], holding: Holding, action: Label): Promise<unknown>;
}

/** One for each `useCollection` on screen: a card's sheet has one, and so has the grid behind it. */
const displays = new Set<(cards: AnyCard[], to: Holding) => void>();
const writes = signal(0);

/** A change shows at once, so that a run of taps never waits for the engine. */
export function useCollection(): { collection?: Collection; error?: string } {
  const { result: view, error, pending } = useCall("cards.collection", { journal: journal() });
  const [ahead, setAhead] = useState<ReadonlyMap<string, Holding>>();
  useLayoutEffect(() => {
    const show = (cards: AnyCard[], to: Holding) =>
      setAhead((before) => new Map([...(before ?? []), ...cards.map((card) => [String(card), to] as const)]));
    displays.add(show);
    return () => displays.delete(show);
  }, []);
  const settled = !writes.value && !pending;
  useLayoutEffect(() => {
    if (settled) setAhead(undefined);
  }, [settled]);
  if (!view) return { error };
  const holding = (card: AnyCard) => ahead?.get(String(card)) ?? reported(view, card);
  return { collection: { view, holding, ownership: (card) => ownershipOf(holding(card)), set } };
}

async function set(cards: AnyCard[], to: Holding, action: Label): Promise<void> {
  if (!cards.length) return;
  for (const show of displays) show(cards, to);
  writes.value++;
  await recordAs(action, ownEntry(cards, to)).finally(() => writes.value--);
}

export function ownershipOf({ copies, exact }: Holding): Ownership {
  if (copies) return "owned";
  return exact ? "missing" : "unknown";
}

export function describeHolding({ copies, exact }: Holding): string {
  if (!copies) return t(exact ? "missing" : "not-marked");
  if (copies === 1 && !exact) return t("owned");
  return t("cards-owned-copies", { kind: exact ? "exact" : "least", count: copies });
}

function reported(view: CollectionView, card: AnyCard): Holding {
  const [copies = 0, exact = false] =
    typeof card === "string"
      ? (view.traded[card] ?? [])
      : [view.copies[card[0]]?.[card[1]], view.exact[card[0]]?.[card[1]]];
  return { copies, exact };
}

function ownEntry(cards: AnyCard[], { copies, exact }: Holding): OwnEntry {
  const traded = cards.filter((card) => typeof card === "string");
  return {
    kind: "own",
    cards: cards.filter((card) => typeof card !== "string").map((card) => [...card, copies, exact]),
    ...(traded.length > 0 && { traded: traded.map((name) => [name, copies, exact]) }),
  };
}
