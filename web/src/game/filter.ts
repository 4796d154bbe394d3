import type { CardView } from "../engine/messages";

/**
 * A test for cards whose name holds every word typed. It runs before Python is up,
 * against the spellings that Python put in the table.
 */
export function nameFilter(typed: string): (card: CardView) => boolean {
  const words = typed.split(/\s+/).map((word) =>
    word
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, ""),
  );
  return (card) => card.keys.some((key) => words.every((word) => key.includes(word)));
}
