import { signal } from "@preact/signals";
import type { AnyCard } from "./facts";

export interface CardSheetProps {
  card: AnyCard;
  onClose: () => unknown;
}

/** The card whose sheet is open. `CardSheetHost` draws it. */
export const openedCard = signal<AnyCard | undefined>(undefined);

export function openCard(card: AnyCard): void {
  openedCard.value = card;
}
