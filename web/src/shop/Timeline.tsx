import { useCall } from "../engine/hooks";
import type { DayView, Moment, PackView } from "../engine/messages";
import { dayPackAddress } from "../game/addresses";
import { PackLine } from "../game/PackLine";
import { t, word } from "../locales";
import { journal } from "../session";
import { Button, ErrorNotice } from "../ui";
import css from "./shop.module.css";

/** Today's visits, packs, saves and resets, the latest first. */
export function Timeline({ view: { sold } }: { view: DayView }) {
  const { result: moments, error } = useCall("edits.timeline", { journal: journal() });
  if (!moments?.length) return <ErrorNotice error={error} />;
  return (
    <section class="stack" aria-label={t("day-packs")}>
      <h2>{t("day-pack-count", { count: sold.length })}</h2>
      <ol class="stack bare">
        {moments
          .map((moment, n) => {
            const pack = sold[(moment.pack ?? 0) - 1];
            return pack ? <Pack key={n} pack={pack} /> : !moment.pack && <Event key={n} moment={moment} />;
          })
          .reverse()}
      </ol>
    </section>
  );
}

function Pack({ pack }: { pack: PackView }) {
  const { number, booster, slot } = pack;
  return (
    <li class={`panel ${css.dayPack}`}>
      <PackLine live pack={pack} title={t("day-pack", { pack: number, booster, slot: slot ?? 0 })} />
      <div class="row">
        <Button
          kind="quiet"
          icon="edit"
          label={t("day-edit-pack", { pack: number })}
          href={dayPackAddress(number, "edit")}
        >
          {t("day-edit")}
        </Button>
        <Button
          kind="quiet"
          icon="plus"
          label={t("day-insert-pack", { pack: number })}
          href={dayPackAddress(number, "insert")}
        >
          {t("day-insert")}
        </Button>
      </div>
    </li>
  );
}

function Event({ moment: { text, visit } }: { moment: Moment }) {
  return (
    <li class={`row ${css.dayEvent}`}>
      <strong class="grow">{word(text)}</strong>
      {visit && (
        <Button
          kind="quiet"
          icon="plus"
          label={t("day-append-to-visit", { number: visit })}
          href={dayPackAddress(visit, "append")}
        >
          {t("day-append")}
        </Button>
      )}
    </li>
  );
}
