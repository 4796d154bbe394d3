import type { DayView } from "../engine/messages";
import { boosterAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { table } from "../session";
import { counted, Icon } from "../ui";

/** All 20 boosters, with their boxes once anything is known of them. */
export function AllBoxes({
  view,
  focus,
  title,
}: {
  view: DayView | undefined;
  focus?: number;
  title?: string;
}) {
  const drawn = view?.boxes.some(hasOdds);
  return (
    <section class="stack all-boxes" aria-label="All boxes">
      <h2>{title ?? (drawn ? "All 20 boxes" : "All boosters")}</h2>
      {view && view.sold.length > 0 && view.box_seeds > 1 && (
        <p class="small muted">
          {counted(view.box_seeds, "layout")} of today's boxes still fit. Each slot you open sharpens the
          odds.
        </p>
      )}
      {view?.box_seeds === 1 && !view.boxes_confirmed && (
        <p class="small muted">Likely, not confirmed: one slip could have led to other boxes.</p>
      )}
      <ul class={drawn ? "boosters drawn bare" : "boosters bare"}>
        {table().boosters.map((_, booster) => {
          const slots = view?.boxes[booster];
          const head = (
            <span class="booster-name">
              <b>{booster + 1}</b> <span class="grow">{boosterName(booster).replace(/^\d+\. /, "")}</span>
              {drawn && view?.visit && <Icon name="next" />}
            </span>
          );
          return (
            <li key={booster} class={booster === focus ? "booster focus" : "booster"} data-booster={booster}>
              {view && !view.visit ? head : <a href={boosterAddress(booster)}>{head}</a>}
              {hasOdds(slots) && <Box slots={slots} odds />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
