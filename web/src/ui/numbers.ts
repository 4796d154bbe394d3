// Typed numbers read as they do in files (`read_number` in tabular.py; a test holds the two together).
// A field must answer at each key, and before Python is up.
import { figureAs } from "../locales/formats";

const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{2,3}(?:\1\d{3})*(?:(?!\1)[.,]0+)?$/;
const PLAIN = /^(\d{1,15})(?:[.,]0*)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d{1,15})?e\+?\d{1,2}$/i;

/**
 * A whole number, as in "2500", "2,500", "2 500", "2500.00" or "2.5E+03"; otherwise undefined.
 * "2,000" and "2.000" may each be two, so only the one that the screens write is taken for two thousand.
 */
export function readNumber(typed: string): number | undefined {
  const signed = typed.normalize("NFKC").trim().replace(/\s+/g, " ");
  const size = readSize(signed.replace(/^[-+−]/, ""));
  return size && /^[-−]/.test(signed) ? -size : size;
}

function readSize(text: string): number | undefined {
  if (/^[1-9]\d{0,2}[.,]000$/.test(text)) {
    const thousands = Number(text.replace(/[.,]/, ""));
    return text === figureAs({ useGrouping: "always" }, thousands) ? thousands : undefined;
  }
  const plain = PLAIN.exec(text)?.[1];
  if (plain) return Number(plain);
  const mark = GROUPED.exec(text)?.[1];
  if (mark) {
    const [whole = ""] = text.replaceAll(mark, "_").split(/[.,]/);
    return /_\d{3}$/.test(whole) ? Number(whole.replaceAll("_", "")) : undefined;
  }
  const value = SCIENTIFIC.test(text) ? Number(text.replace(",", ".")) : undefined;
  return Number.isInteger(value) ? value : undefined;
}
