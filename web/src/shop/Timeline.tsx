import { useCall } from "../engine/hooks";
import type { DayView, Moment, PackView } from "../engine/messages";
import { dayPackAddress } from "../game/addresses";
import { PackLine, packTitle } from "../game/PackLine";
import { word } from "../locales";
import { journal } from "../session";
import { Button, counted, ErrorNotice } from "../ui";
import css from "./shop.module.css";

/** Today's visits, packs, saves and resets, the latest first. */
export function Timeline({ view: { sold } }: { view: DayView }) {
  const { result: moments, error } = useCall("edits.timeline", { journal: journal() });
  if (!moments?.length) return <ErrorNotice error={error} />;
  return (
    <section class="stack" aria-label="Today's packs">
      <h2>{counted(sold.length, "pack")} today</h2>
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
  const { number } = pack;
  return (
    <li class={`panel ${css.dayPack}`}>
      <PackLine live pack={pack} title={`Pack ${number}: ${packTitle(pack)}`} />
      <div class="row">
        <Button kind="quiet" icon="edit" label={`Edit pack ${number}`} href={dayPackAddress(number, "edit")}>
          Edit
        </Button>
        <Button
          kind="quiet"
          icon="plus"
          label={`Insert before pack ${number}`}
          href={dayPackAddress(number, "insert")}
        >
          Insert before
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
          label={`Add a last pack to visit ${visit}`}
          href={dayPackAddress(visit, "append")}
        >
          Add a last pack
        </Button>
      )}
    </li>
  );
}
