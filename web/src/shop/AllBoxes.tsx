import type { ComponentChildren } from "preact";
import type { DayView } from "../engine/messages";
import { boosterAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { useDetails } from "../game/details";
import { everyBooster, planDocument } from "../game/planDocument";
import { t } from "../locales";
import { Disclosure, Icon } from "../ui";
import css from "./shop.module.css";

interface BoxesProps {
  view: DayView | undefined;
  focus?: number;
}

/** The boosters on sale, with their boxes once anything is known of them. The others are folded away. */
export function AllBoxes({
  title,
  children,
  ...props
}: BoxesProps & { title?: string; children?: ComponentChildren }) {
  const { view } = props;
  const [{ unlocked }] = planDocument();
  const [details] = useDetails();
  const later = everyBooster().filter((booster) => !unlocked.includes(booster));
  return (
    <section class="stack" aria-label={t("box-all")}>
      <h2>{title ?? t("box-whole-shop")}</h2>
      {children}
      {view && view.sold.length > 0 && view.box_seeds > 1 && (
        <p class="small muted">
          {details ? t("box-layouts", { count: view.box_seeds }) : t("box-not-known")}
        </p>
      )}
      {details && view?.box_seeds === 1 && !view.boxes_confirmed && (
        <p class="small muted">{t("box-not-confirmed")}</p>
      )}
      <Boosters {...props} boosters={unlocked} />
      {later.length > 0 && (
        <Disclosure summary={t("box-not-on-sale", { count: later.length })}>
          <Boosters {...props} boosters={later} />
        </Disclosure>
      )}
    </section>
  );
}

function Boosters({ view, focus, boosters }: BoxesProps & { boosters: readonly number[] }) {
  const drawn = view?.boxes.some(hasOdds);
  return (
    <ul class={drawn ? `${css.boosters} ${css.drawn} bare` : `${css.boosters} bare`}>
      {boosters.map((booster) => {
        const slots = view?.boxes[booster];
        const head = (
          <span class={css.boosterName}>
            <b>{booster + 1}</b> <span class="grow">{boosterName(booster).replace(/^\d+\. /, "")}</span>
            {drawn && view?.visit && <Icon name="next" />}
          </span>
        );
        return (
          <li
            key={booster}
            class={booster === focus ? `${css.booster} ${css.focus}` : css.booster}
            data-booster={booster}
          >
            {view && !view.visit ? head : <a href={boosterAddress(booster)}>{head}</a>}
            {hasOdds(slots) && <Box slots={slots} odds />}
          </li>
        );
      })}
    </ul>
  );
}
