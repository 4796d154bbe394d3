// What the page holds of a form. The engine says which fields there are; this keeps their text.
import type { ToolField, ToolForm } from "../engine/messages";

export type Values = Record<string, string>;

/** A tool as it was left. `pages` is null unless results were shown; `query` is the address it then had. */
export interface Left {
  query: string;
  typed: Values;
  pages: number[] | null;
}

export function fieldsOf(form: ToolForm): ToolField[] {
  return form.sections.flatMap((section) => section.fields);
}

/** What was typed shows at once. The engine's answer follows, and may put another choice in its place. */
export function textOf(field: ToolField, given: string | undefined): string {
  const isChoice = field.kind === "select" || field.kind === "switch";
  return given === undefined || (isChoice && !field.options.some(([value]) => value === given))
    ? field.value
    : given;
}

/** Where to begin: as the tool was left, unless the address asks for something else. */
export function opening(query: URLSearchParams, left: Left | null): Left {
  const { run, pages = "", ...typed } = Object.fromEntries(query);
  const asksNothing = [...query.keys()].every((name) => name === "game");
  if (left && left.query === String(query)) return left;
  if (left && asksNothing) return { ...left, query: String(query), typed: { ...left.typed, ...typed } };
  const starts = (pages.match(/\d{1,15}/g) ?? []).map(Number);
  // Whether the player reads IVs or stats is true of every run. A link that searches says all that it needs.
  const know = run === undefined && left?.typed.know;
  return {
    query: String(query),
    typed: know ? { know, ...typed } : typed,
    pages: run === undefined ? null : starts,
  };
}
