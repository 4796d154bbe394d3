import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { useCall, useSearch } from "../engine/hooks";
import type { DayView, RepairView } from "../engine/messages";
import { TODAY } from "../game/addresses";
import { goingUp } from "../game/goingUp";
import { PackLine } from "../game/PackLine";
import { t, word } from "../locales";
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

/** As a report names them, in English for whoever reads the issue. */
const REGIONS = ["Europe", "North America", "Japan", "ROM hack", "Not sure"];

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
    toast(t("mend-done"));
  };
  return (
    <>
      <Notice
        tone="warn"
        title={pack && pack.number > 1 ? t("mend-pack", { pack: pack.number }) : t("mend-this-pack")}
      >
        {t("mend-nothing-lost")}
      </Notice>
      {pack && (
        <div class="panel">
          <PackLine live pack={pack} />
        </div>
      )}
      {repairs.length > 0 && (
        <section class={`stack ${css.repairs}`} aria-label={t("mend-repairs")}>
          <h2>{t("mend-ask")}</h2>
          {repairs.map((repair) => (
            <button
              type="button"
              key={keyOf(repair)}
              class="pack-choice"
              disabled={day.value.pending}
              onClick={() => apply(repair)}
            >
              <span class={css.repairReason}>
                {word(repair.reason)} {keyOf(repair) === likeliest && <Tag>{t("mend-likeliest")}</Tag>}
              </span>
              {repair.packs.map((mended, n) => (
                <PackLine key={n} pack={mended} />
              ))}
            </button>
          ))}
        </section>
      )}
      <SearchProgress search={search} label={t("mend-trying")} />
      <h2>{search.finished && !repairs.length ? t("mend-none") : t("mend-or-else")}</h2>
      <Menu>
        <MenuItem
          icon="undo"
          title={t("mend-take-back")}
          note={t("mend-take-back-note")}
          onClick={() => undoEntry()}
        />
        <MenuItem icon="edit" title={t("mend-by-hand")} note={t("mend-by-hand-note")} href={TODAY} />
        <MenuItem
          icon="door"
          title={t("mend-start-over")}
          note={t("mend-start-over-note")}
          onClick={() => record(goingUp(view))}
        />
        <MenuItem
          icon="copy"
          title={t("mend-make-report")}
          note={t("mend-make-report-note")}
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
    <Sheet title={t("mend-report-title")} onClose={onClose}>
      <p>{t("mend-report-about")}</p>
      <SelectField
        label={t("mend-region")}
        value={region}
        options={REGIONS.map(
          (name) => [name, t("mend-region-kind", { kind: name.replace(" ", "-") })] as const,
        )}
        onChange={setRegion}
      />
      <ErrorNotice error={report.error} />
      {report.result && <CopyText label={t("mend-report")} text={report.result} />}
    </Sheet>
  );
}
