export function figure(value: number): string {
  return value.toLocaleString("en");
}

/** "1 pack", "1,200 packs". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** A chance short of certainty: it never rounds to 0% or 100%. */
export function percent(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
