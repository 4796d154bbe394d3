// The set in use, and every change to the saved sets.
import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { SprintDocument, SprintLab, SprintSavedSet, SprintSet } from "../engine/messages";
import { useDocument } from "../storage/documents";
import { toast } from "../ui";

export const PRESETS = { printed: "As printed", fix: "Author’s fix" } as const;
const EMPTY: SprintDocument = { sets: [], current: "printed" };
const UNDO_DEPTH = 50;

/** A run of changes that is undone as one. It keeps to its own set, even if another tab picks a different one. */
interface Sitting {
  id: string;
}

/** How things stood before a change. */
interface Step {
  id: string;
  set: SprintSavedSet | undefined;
  current: string;
  sitting?: Sitting;
}

const steps = signal<Step[]>([]);

export type Lab = ReturnType<typeof useLab>;

export function useLab(facts: SprintLab) {
  const [document, update] = useDocument("sprint", EMPTY);
  // A change lands after Python has checked it, when this render's document may be old.
  const latest = useRef(document);
  latest.current = document;

  const saved = document.sets.find((set) => set.id === document.current);
  const preset = document.current === "fix" ? "fix" : "printed";
  const { id, name, cards } = saved ?? { id: preset, name: PRESETS[preset], cards: facts[preset] };

  const put = ({ id, set, current }: Step) => {
    const change = ({ sets }: SprintDocument) => {
      const known = sets.some((each) => each.id === id);
      const next = known ? sets.map((each) => (each.id === id ? set : each)) : [...sets, set];
      return { sets: next.filter((each) => each !== undefined), current };
    };
    latest.current = change(latest.current);
    return update(change);
  };
  const commit = (step: Step) => {
    const { sets, current } = latest.current;
    if (!step.sitting || steps.value.at(-1)?.sitting !== step.sitting) {
      const before = { ...step, set: sets.find((set) => set.id === step.id), current };
      steps.value = [...steps.value.slice(1 - UNDO_DEPTH), before];
    }
    return put(step);
  };
  const add = (set: Omit<SprintSavedSet, "id">, sitting: Sitting = { id }) => {
    sitting.id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const named = { ...set, id: sitting.id, name: freeName(set.name, latest.current.sets) };
    toast(`Saved on this device as “${named.name}”.`);
    return commit({ id: named.id, set: named, current: named.id, sitting });
  };
  const amend = (change: Partial<SprintSavedSet>, sitting: Sitting = { id }) => {
    const set = latest.current.sets.find((each) => each.id === sitting.id);
    if (!set) return add({ name: "My set", cards, ...change }, sitting);
    return commit({ id: set.id, set: { ...set, ...change }, current: set.id, sitting });
  };

  return {
    ...{ facts, id, name, cards, saved, add, amend },
    sets: document.sets,
    original: saved?.original ?? facts.printed,
    choose: (current: string) => update((before) => ({ ...before, current })),
    /** Save new cards if they are valid, else reject with the cause. A preset becomes a set of one's own. */
    async edit(next: SprintSet, sitting?: Sitting) {
      await call("sprint.check", { cards: next });
      await amend({ cards: next }, sitting);
    },
    remove: () => commit({ id, set: undefined, current: EMPTY.current }),
    canUndo: steps.value.length > 0,
    undo() {
      const step = steps.value.at(-1);
      steps.value = steps.value.slice(0, -1);
      return step && put(step);
    },
  };
}

/** The cards as an editor shows them. Each valid change is saved at once; an invalid one waits with its cause. */
export function useDraft(lab: Lab) {
  const [draft, setDraft] = useState(lab.cards);
  const [error, setError] = useState<string>();
  const sitting = useRef({ id: lab.id }).current;
  const change = (next: SprintSet) => {
    setDraft(next);
    lab.edit(next, sitting).then(
      () => setError(undefined),
      (failure: Error) => setError(failure.message),
    );
  };
  return { draft, change, error };
}

export function freeName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} ${number}`;
  return free;
}
