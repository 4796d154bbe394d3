// The engine's last answers about a journal, kept so that a screen is back at once, before Python is up.
import { useLayoutEffect } from "preact/hooks";
import { type CallState, useCall } from "../engine/hooks";
import type { Calls } from "../engine/messages";
import { runtime } from "../engine/runtime";
import { kept } from "../storage/kept";
import { current, journalOf, lengthOf, type Session } from "./session";

/** The answer kept under `name`, if this very engine gave it for this journal and these arguments, and a way to keep one. */
export function lastAnswer<Result>(of: Session, name: string, args: unknown = null) {
  const { id, table, revision } = of.profile;
  // The revision tells stored journals apart, and stays the same when a checkpoint replaces their entries.
  const unstored = of.kind === "own" ? of.unsaved : of.entries;
  const to = JSON.stringify([
    runtime.files.wheel.sha256,
    table,
    revision,
    lengthOf(of),
    unstored.at(-1),
    args,
  ]);
  const [last, keep] = kept<{ to: string; result: Result } | null>(`answer/${name}`, null, id);
  return [last?.to === to ? last.result : undefined, (result: Result) => keep({ to, result })] as const;
}

/** `useCall` about the journal in use, which it adds to `args`. A kept answer stands in until the engine replies. */
export function useJournalCall<Name extends keyof Calls>(
  name: Name,
  args: Omit<Calls[Name]["args"], "journal"> | null,
): CallState<Calls[Name]["result"]> {
  const asked = useCall(name, args && ({ journal: journalOf(current()), ...args } as Calls[Name]["args"]));
  const [last, keep] = lastAnswer<Calls[Name]["result"]>(current(), name, args);
  useLayoutEffect(() => {
    if (!asked.pending && asked.result !== undefined) keep(asked.result);
  }, [asked.result]);
  return asked.pending && last !== undefined ? { result: last, error: undefined, pending: false } : asked;
}
