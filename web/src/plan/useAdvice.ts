import { useLayoutEffect, useRef } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { AdviceView } from "../engine/messages";
import type { Rarity } from "../engine/types";
import { useCartridge } from "../game/duelists/cartridge";
import { current, journal, sessionState } from "../session";
import { lastAnswer } from "../session/lastAnswer";
import { type PlanSettings, useRestart } from "./settings";

export const LONGER_EFFORT = 10;

/** The plan from the open visit. Any change to the journal or the goal plans again. */
export function useAdvice({ asked: question, collecting: forCollection }: PlanSettings, wanting: boolean) {
  const { goal, scope, unlocked, prices, fewer_exchanges } = question.settings;
  const search = useSearch("plan.advice");
  const { region } = useCartridge();
  // The last finished plan, so that coming back goes on with it. Any route is safe to suggest.
  const [following, follow] = sessionState("route", { goal: "", route: [] as [number, Rarity][] });
  const [last, keep] = lastAnswer<AdviceView>(current(), "plan.advice", [question, region]);
  const shown = useRef<AdviceView | undefined>(undefined);
  const whole = useRef<AdviceView | undefined>(undefined);
  const effort = useRef(1);
  const asked = useRef("");
  // The last plan stays in place until the new search has something to show. If it was for another
  // journal or goal, it cannot be recorded.
  const waiting = wanting && !search.finished && !search.error && !search.best?.steps.length;
  const stale = search.running && waiting && !last;
  if (!stale) shown.current = waiting && last ? last : search.best;
  if (search.finished) whole.current = search.best;
  useLayoutEffect(() => {
    if (!search.finished || !search.best) return;
    keep(search.best);
    const route = search.best.steps.map(({ booster, rarity }): [number, Rarity] => [booster, rarity]);
    if (route.length) follow({ goal: asked.current, route });
  }, [search.finished, search.best]);
  const start = (harder: number) => {
    effort.current = harder;
    asked.current = JSON.stringify([goal, scope, unlocked, prices, fewer_exchanges]);
    const route = following.goal === asked.current ? following.route : [];
    search.start({ journal: journal(), ...question, route, effort: harder, region });
  };
  useRestart(wanting ? [journal(), question, region] : null, () => start(1), search.reset);
  const collecting = forCollection || !!shown.current?.takes_days;
  return {
    search,
    collecting,
    /** A step is a whole exchange. Otherwise it is one pack. */
    together: collecting && !question.settings.one_at_a_time,
    advice: shown.current,
    finish: (whole.current ?? last)?.finish,
    stale,
    start,
    effort: effort.current,
  };
}

export type Advising = ReturnType<typeof useAdvice>;
