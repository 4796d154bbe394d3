// How fast the player goes through a plan's steps, from the times at which they took the last few.
const KEPT = 13;
const FEWEST_GAPS = 3;
/** A longer gap is a break, and says nothing of the pace. */
const LONGEST_GAP_MS = 5 * 60_000;

/** When a step was taken, and how many packs it had. */
export type Taken = [at: number, packs: number];

export function withStep(taken: readonly Taken[], step: Taken): Taken[] {
  return [...taken, step].slice(-KEPT);
}

/** Undefined until there is a pace. Choosing a box and opening a pack are counted as equal work. */
export function minutesLeft(taken: readonly Taken[], packs: number, steps: number): number | undefined {
  const gaps = taken
    .slice(1)
    .map(([at, opened], n) => ({ ms: at - (taken[n]?.[0] ?? at), work: 1 + opened }))
    .filter(({ ms }) => ms > 0 && ms <= LONGEST_GAP_MS);
  if (gaps.length < FEWEST_GAPS) return undefined;
  const ms = gaps.reduce((sum, gap) => sum + gap.ms, 0);
  const work = gaps.reduce((sum, gap) => sum + gap.work, 0);
  return Math.ceil(((packs + steps) * ms) / work / 60_000);
}
