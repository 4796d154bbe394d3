import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { call, restarts, search } from "./bridge";
import type { Calls, Searches } from "./messages";

export interface CallState<Result> {
  /** The latest result. It stays while the next is pending, and goes on an error or null arguments. */
  result: Result | undefined;
  error: string | undefined;
  /** True from the very render in which the arguments change. */
  pending: boolean;
}

/** Make a call whenever its arguments change (compared as JSON) or the engine restarts. Null makes none. */
export function useCall<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name]["args"] | null,
): CallState<Calls[Name]["result"]> {
  const question = args === null ? null : `${restarts.value} ${name} ${JSON.stringify(args)}`;
  const [answer, setAnswer] = useState<{ to?: string; result?: Calls[Name]["result"]; error?: string }>({});
  // Before the paint: a plain effect would hold the call back by a frame.
  useLayoutEffect(() => {
    if (args === null || question === null) return setAnswer({});
    const stale = new AbortController();
    call(name, args, { signal: stale.signal }).then(
      (result) => stale.signal.aborted || setAnswer({ to: question, result }),
      (error: Error) => stale.signal.aborted || setAnswer({ to: question, error: error.message }),
    );
    return () => stale.abort();
  }, [question]);
  if (question === null) return { result: undefined, error: undefined, pending: false };
  const pending = answer.to !== question;
  return { result: answer.result, error: pending ? undefined : answer.error, pending };
}

export interface SearchState<Result> {
  running: boolean;
  /** From 0 to 1. */
  done: number;
  /** The best result so far. It stays after `cancel`. */
  best: Result | undefined;
  /** True only if the search ran to its end, so that `best` is its answer. */
  finished: boolean;
  error: string | undefined;
}

export interface SearchControls<Args> {
  /** Replaces any search that is running. */
  start(args: Args): void;
  cancel(): void;
  /** Cancel, and forget the result. */
  reset(): void;
}

const NO_SEARCH = { running: false, done: 0, best: undefined, finished: false, error: undefined };

/** A long search that a screen starts and stops. The controls keep their identity. Unmounting cancels. */
export function useSearch<Name extends keyof Searches>(
  name: Name,
): SearchState<Searches[Name]["result"]> & SearchControls<Searches[Name]["args"]> {
  type Result = Searches[Name]["result"];
  const [state, setState] = useState<SearchState<Result>>(NO_SEARCH);
  const current = useRef<AbortController | undefined>(undefined);
  const controls = useMemo(() => {
    const stop = (change: Partial<SearchState<Result>>) => {
      current.current?.abort();
      setState((before) => ({ ...before, ...change }));
    };
    const start = (args: Searches[Name]["args"]) => {
      stop({ ...NO_SEARCH, running: true });
      current.current = new AbortController();
      const { signal } = current.current;
      const show = (change: Partial<SearchState<Result>>) =>
        signal.aborted || setState({ ...NO_SEARCH, ...change });
      search(name, args, { signal, onProgress: (done, best) => show({ running: true, done, best }) }).then(
        (best) => show({ done: 1, best, finished: true }),
        (error: Error) => show({ error: error.message }),
      );
    };
    return { start, cancel: () => stop({ running: false }), reset: () => stop(NO_SEARCH) };
  }, [name]);
  useEffect(() => () => current.current?.abort(), []);
  return { ...state, ...controls };
}
