// The set in use, and every change to the saved sets.
import type { SprintDocument, SprintLab, SprintSavedSet, SprintSet } from "../engine/messages";
import { useToolDocument } from "../session";
import { toast } from "../ui";

export const TOOL = "sprint";
export const PRESETS = { printed: "As printed", fix: "Author’s fix" } as const;
const EMPTY: SprintDocument = { sets: [], current: "printed" };

export type Lab = ReturnType<typeof useLab>;

/** Each change takes the words that complete Undo's "Took back …". */
export function useLab(facts: SprintLab) {
  const [{ sets, current }, update] = useToolDocument(TOOL, EMPTY);
  const saved = sets.find((set) => set.id === current);
  const preset = current === "fix" ? "fix" : "printed";
  const { id, name, cards } = saved ?? { id: preset, name: PRESETS[preset], cards: facts[preset] };
  const everySet = [...Object.entries(PRESETS).map(([id, name]) => ({ id, name })), ...sets];

  const put = (set: SprintSavedSet, change: Partial<SprintSavedSet>, label: string) =>
    update(
      (before) => ({
        current: set.id,
        sets: before.sets.some((each) => each.id === set.id)
          ? before.sets.map((each) => (each.id === set.id ? { ...each, ...change } : each))
          : [...before.sets, { ...set, ...change }],
      }),
      label,
    );
  const add = (set: Omit<SprintSavedSet, "id">, label: string) => {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const name = freeName(set.name, everySet);
    toast(`Saved on this device as “${name}”.`);
    return put({ ...set, id, name }, {}, label);
  };
  /** Changing a preset makes a set of one's own. */
  const amend = (change: Partial<SprintSavedSet>, label: string) =>
    saved ? put(saved, change, label) : add({ name: "My set", cards, ...change }, label);

  return {
    ...{ facts, id, name, cards, saved, everySet, add, amend },
    original: saved?.original ?? facts.printed,
    edit: (next: SprintSet, label: string) => amend({ cards: next }, label),
    choose: (next: string) => update((before) => ({ ...before, current: next }), "the change of set"),
    remove: () =>
      update(
        (before) => ({ current: EMPTY.current, sets: before.sets.filter((set) => set.id !== id) }),
        `deleting “${name}”`,
      ),
  };
}

export function freeName(name: string, others: { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} ${number}`;
  return free;
}
