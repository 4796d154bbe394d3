// The engine says where a link leads. This turns that into an address, and an address back into a tool.
import type { ResultLink, RunTarget, ToolTarget } from "../engine/messages";
import { figure } from "../locales";

export const HOME = "#/rng";

export function addressOf({ to }: ResultLink): string {
  return "tool" in to ? toolAddress(to) : runAddress(to);
}

/** The tool that an address opens, if it is one of the workbench's. */
export function toolAt(address: string | undefined): ToolTarget | null {
  const [, tool, query] = address?.match(/^#\/rng\/([^?]+)\??(.*)/) ?? [];
  if (!tool) return null;
  const { run, follow: _, ...values } = Object.fromEntries(new URLSearchParams(query));
  return { tool, values, run: run !== undefined, follow: null };
}

function toolAddress({ tool, values, run, follow }: ToolTarget): string {
  return `${HOME}/${tool}?${queryOf({ ...values, follow: follow && toolAddress(follow), run: run ? 1 : null })}`;
}

function runAddress({ keys, steps, check, search, off, ...moment }: RunTarget): string {
  return `#/timer?${queryOf({
    ...moment,
    label: moment.when ?? `Advance ${figure(moment.frame ?? 0)}`,
    keys: keys?.join(","),
    steps: steps.map((step) => step.join(".")).join(","),
    off: Object.entries(off ?? {})
      .map((pair) => pair.join("."))
      .join(","),
    check: check && toolAddress(check),
    back: `${HOME}/${search}`,
  })}`;
}

function queryOf(fields: Record<string, string | number | null | undefined>): URLSearchParams {
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}
