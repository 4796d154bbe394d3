// Matching typed names. It runs before Python is up, so `fold` mirrors shop/cards/spelling.py.
const SAME_LETTERS: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", ς: "σ" };
const KATAKANA_TO_HIRAGANA = -0x60;

/** Letters and digits only: lower case, with no accents, and katakana as hiragana. */
export function fold(name: string): string {
  return (
    name
      .normalize("NFKD")
      .toLowerCase()
      // The two voicing marks stay, since they make different kana: ハ, バ and パ.
      .replace(/[^\p{L}\p{N}\u3099-\u309a]/gu, "")
      .normalize("NFC")
      .replace(/[ßœæς]/g, (letter) => SAME_LETTERS[letter] ?? letter)
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))
  );
}

/** A test of whether one of some folded spellings holds every word typed. */
export function wordFilter(typed: string): (keys: readonly string[]) => boolean {
  const words = typed.split(/\s+/).map(fold);
  return (keys) => keys.some((key) => words.every((word) => key.includes(word)));
}
