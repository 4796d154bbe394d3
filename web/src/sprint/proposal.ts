// The balancer's settings and its best answer, which outlive a reload, a change of tab and Cancel.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { Searches, SprintLimits, SprintProposal } from "../engine/messages";
import { kept } from "../storage/kept";

export type Question = Omit<Searches["sprint.search"]["args"], "effort" | "start">;
export type Goal = Question["goal"];

const USUAL = {
  goal: "balance" as Goal,
  balance: 3,
  ring: 4,
  allDecks: false,
  seed: 0,
  limits: {} as Partial<SprintLimits>,
};

/** A proposal and its proof hold only for the cards and limits in `question`. */
interface Answer {
  question: string;
  proposal: SprintProposal;
  finished: boolean;
}

export function searchSettings() {
  const [settings, set] = kept("sprint-search", USUAL);
  return { settings, change: (next: Partial<typeof USUAL>) => set((before) => ({ ...before, ...next })) };
}

/** The best answer so far to `question`. Each search starts from it, so it can only get better. */
export function useProposal(question: Question) {
  const [stored, store] = kept<Answer | null>(`sprint-${question.goal}`, null);
  const key = JSON.stringify(question);
  const answer = stored?.question === key ? stored : undefined;
  const search = useSearch("sprint.search");
  const { best, finished } = search;
  const asked = useRef("");
  useLayoutEffect(search.reset, [key]);
  useLayoutEffect(() => {
    if (!best || asked.current !== key) return;
    const better = JSON.stringify(best.edits) !== JSON.stringify(answer?.proposal.edits);
    const settled = answer?.finished && answer.proposal.proved;
    if (better || (finished && !settled)) store({ question: key, proposal: best, finished });
  }, [best, finished]);
  const start = (effort: number) => {
    asked.current = key;
    search.start({ ...question, effort, start: answer?.proposal.edits });
  };
  return { answer, search, start };
}
