import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { useCall, useSearch } from "../engine/hooks";
import type { DayView, RepairView } from "../engine/messages";
import { TODAY } from "../game/addresses";
import { goingUp } from "../game/goingUp";
import { PackLine } from "../game/PackLine";
import { word } from "../locales";
import { current, day, journal, record, undoEntry } from "../session";
import {
  CopyText,
  ErrorNotice,
  Menu,
  MenuItem,
  Notice,
  SearchProgress,
  SelectField,
  Sheet,
  Tag,
  toast,
} from "../ui";
import css from "./shop.module.css";

const REGIONS = ["Europe", "North America", "Japan", "ROM hack", "Not sure"].map(
  (name) => [name, name] as const,
);

/** Nothing fits: which entry broke the match, and ways on. Nothing changes until the player chooses. */
export default function Mend({ view }: { view: DayView }) {
  const search = useSearch("repairs.search");
  const [reporting, setReporting] = useState(false);
  const now = current();
  useLayoutEffect(() => search.start({ journal: journal() }), [now, restarts.value]);
  const repairs = useInOrderFound(search.best);
  const likeliest = search.finished && repairs.length > 1 && search.best?.[0] && keyOf(search.best[0]);
  const pack = view.visit?.misfit;
  const apply = async ({ entry }: RepairView) => {
    if (day.peek().pending) return;
    await record(entry);
    toast("Repaired. Undo takes it back.");
  };
  return (
    <>
      <Notice
        tone="warn"
        title={
          pack && pack.number > 1
            ? `Pack ${pack.number} does not fit the ones before`
            : "This pack does not fit"
        }
      >
        Nothing is lost.
      </Notice>
      {pack && (
        <div class="panel">
          <PackLine live pack={pack} />
        </div>
      )}
      {repairs.length > 0 && (
        <section class={`stack ${css.repairs}`} aria-label="Repairs">
          <h2>Is this what happened?</h2>
          {repairs.map((repair) => (
            <button type="button" key={keyOf(repair)} class="pack-choice" onClick={() => apply(repair)}>
              <span class={css.repairReason}>
                {word(repair.reason)} {keyOf(repair) === likeliest && <Tag>Likeliest</Tag>}
              </span>
              {repair.packs.map((mended, n) => (
                <PackLine key={n} pack={mended} />
              ))}
            </button>
          ))}
        </section>
      )}
      <SearchProgress search={search} label="Trying repairs…" />
      <h2>{search.finished && !repairs.length ? "No single repair helps" : "Or else"}</h2>
      <Menu>
        <MenuItem
          icon="undo"
          title="Take back the last entry"
          note="Then enter it again."
          onClick={() => undoEntry()}
        />
        <MenuItem
          icon="edit"
          title="Change a pack by hand"
          note="Any of today's, on the Day page."
          href={TODAY}
        />
        <MenuItem
          icon="door"
          title="Start over from the counter"
          note="In the game, leave the counter and come back. Packseer then asks one question about today's packs."
          onClick={() => record(goingUp(view))}
        />
        <MenuItem
          icon="copy"
          title="Make a mismatch report"
          note="If your entries are right, the published rules may not be."
          onClick={() => setReporting(true)}
        />
      </Menu>
      {reporting && <Report onClose={() => setReporting(false)} />}
    </>
  );
}

/** The ranking shifts while the search runs, and a list must not move under a finger: so it only grows. */
function useInOrderFound(best: RepairView[] | undefined): RepairView[] {
  const found = useRef(new Map<string, RepairView>()).current;
  if (!best) found.clear();
  for (const repair of best ?? []) found.set(keyOf(repair), repair);
  return [...found.values()];
}

function keyOf({ reason, entry }: RepairView): string {
  return JSON.stringify([reason, entry]);
}

function Report({ onClose }: { onClose: () => void }) {
  const [region, setRegion] = useState("Not sure");
  const report = useCall("backup.report", { journal: journal(), region, browser: navigator.userAgent });
  return (
    <Sheet title="Mismatch report" onClose={onClose}>
      <p>
        It holds today's entries and the versions in use. Nothing is sent: paste it into an issue on
        Packseer's project page.
      </p>
      <SelectField label="Your cartridge's region" value={region} options={REGIONS} onChange={setRegion} />
      <ErrorNotice error={report.error} />
      {report.result && <CopyText label="Report" text={report.result} />}
    </Sheet>
  );
}
