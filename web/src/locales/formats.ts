// Numbers, dates and lists that stand outside a sentence, as the screens' language writes them.
import { computed } from "@preact/signals";
import { locale } from "./language";

export function figure(value: number): string {
  return figureAs({}, value);
}

export function figureAs(options: Intl.NumberFormatOptions, value: number): string {
  return value.toLocaleString(locale.value, options);
}

/** A chance short of certainty: it never rounds to 0% or 100%. */
export function percent(chance: number): string {
  return figureAs({ style: "percent" }, Math.min(0.99, Math.max(0.01, chance)));
}

export function dated(when: Date, options: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return when.toLocaleString(locale.value, options);
}

// Made once for each language, since the shop's 200 slots each have a list for a label.
const joiners = computed(() => ({
  and: new Intl.ListFormat(locale.value),
  or: new Intl.ListFormat(locale.value, { type: "disjunction" }),
  commas: new Intl.ListFormat(locale.value, { style: "narrow" }),
}));

/** "A, B, and C", "A, B, or C", or "A, B, C". */
export function listed(items: readonly string[], joiner: keyof typeof joiners.value = "and"): string {
  return joiners.value[joiner].format(items);
}
