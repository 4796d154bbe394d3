// Small values that must be written at once, and whose loss costs nothing recorded.
// With `thisTab`, a value outlives a reload but not the browser's tab, and other tabs do not see it.
const PREFIX = "packseer.";

export function recall(key: string, thisTab = false): unknown {
  return attempt(() => JSON.parse(area(thisTab).getItem(PREFIX + key) ?? "null")) ?? null;
}

/** Null removes the value. So does a write that fails, so that an older value is never taken for it. */
export function keep(key: string, value: unknown, thisTab = false): void {
  const remove = () => area(thisTab).removeItem(PREFIX + key);
  try {
    if (value === null) remove();
    else area(thisTab).setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    attempt(remove);
  }
}

/** Remove every value whose key starts with `start`. */
export function forget(start: string, thisTab = false): void {
  attempt(() => {
    for (const key of Object.keys(area(thisTab)))
      if (key.startsWith(PREFIX + start)) area(thisTab).removeItem(key);
  });
}

function area(thisTab: boolean): Storage {
  return thisTab ? sessionStorage : localStorage;
}

/** Storage that is full or off is reported when the journal is written. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
