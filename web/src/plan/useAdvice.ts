import { useRef } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { AdviceView } from "../engine/messages";
import { useCartridge } from "../game/duelists/cartridge";
import { journal } from "../session";
import type { Rarity } from "../session/types";
import { type PlanSettings, useRestart } from "./settings";

export const LONGER_EFFORT = 10;

/** The last finished plan, so that coming back to the tab goes on with it. Any route is safe to suggest. */
let following: { goal: string; route: [number, Rarity][] } | undefined;

/** The plan from the open visit. Any change to the journal or the goal plans again. */
export function useAdvice({ asked: question }: PlanSettings, wanting: boolean) {
  const { settings } = question;
  const search = useSearch("plan.advice");
  const { region } = useCartridge();
  const shown = useRef<AdviceView | undefined>(undefined);
  const whole = useRef<AdviceView | undefined>(undefined);
  const effort = useRef(1);
  const asked = useRef("");
  // The last plan stays in place, and cannot be recorded, until the new search has something to show.
  const stale = search.running && !search.best?.steps.length;
  if (!stale) shown.current = search.best;
  if (search.finished && search.best !== whole.current) {
    whole.current = search.best;
    const route = search.best?.steps.map(({ booster, rarity }): [number, Rarity] => [booster, rarity]);
    if (route?.length) following = { goal: asked.current, route };
  }
  const start = (harder: number) => {
    effort.current = harder;
    asked.current = JSON.stringify([settings.goal, settings.scope, settings.unlocked, settings.prices]);
    const route = following?.goal === asked.current ? following.route : [];
    search.start({ journal: journal(), ...question, route, effort: harder, region });
  };
  useRestart(wanting ? [journal(), question, region] : null, () => start(1), search.reset);
  return {
    search,
    advice: shown.current,
    finish: whole.current?.finish,
    stale,
    start,
    effort: effort.current,
  };
}

export type Advising = ReturnType<typeof useAdvice>;
