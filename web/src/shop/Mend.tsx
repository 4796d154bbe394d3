import { useEffect, useState } from "preact/hooks";
import { restarts } from "../engine/bridge";
import { useCall, useSearch } from "../engine/hooks";
import type { DayView, FixEntry } from "../engine/messages";
import { boosterName, PackCards } from "../game/CardName";
import { current, day, journal, record, undo } from "../session";
import {
  CopyText,
  ErrorNotice,
  Menu,
  MenuItem,
  Notice,
  Panel,
  SearchProgress,
  SelectField,
  Sheet,
  toast,
} from "../ui";

const REGIONS = ["Europe", "North America", "Japan", "ROM hack", "Not sure"].map(
  (name) => [name, name] as const,
);

/** Nothing fits: which entry broke the match, and ways on. Nothing changes until the player chooses. */
export function Mend({ view }: { view: DayView }) {
  const search = useSearch("shop.mend");
  const [reporting, setReporting] = useState(false);
  const now = current();
  useEffect(() => search.start({ journal: journal() }), [now, restarts.value]);
  const number = view.visit?.broken ?? 0;
  const pack = view.visit?.packs[number];
  const apply = async (entry: FixEntry) => {
    if (day.peek().pending) return;
    await record(entry);
    toast("Repaired. Undo takes it back.");
  };
  // The ranking shifts while the search runs, and a list must not move under a finger.
  const repairs = search.running ? [] : (search.best ?? []);
  return (
    <>
      <Notice
        tone="warn"
        title={number ? `Pack ${number + 1} does not fit the ones before` : "This pack does not fit"}
      >
        Nothing is lost.
      </Notice>
      {pack && (
        <Panel title={`${boosterName(pack.booster)}${pack.slot ? `, slot ${pack.slot}` : ""}`}>
          <PackCards booster={pack.booster} cards={pack.cards} />
        </Panel>
      )}
      <SearchProgress search={search} label="Trying repairs…" />
      {repairs.length > 0 && (
        <section class="stack" aria-label="Repairs">
          <h2>Is this what happened?</h2>
          <Menu>
            {repairs.map(({ reason, entry, seed }, rank) => (
              <MenuItem
                key={reason + seed}
                icon="check"
                title={reason}
                note={rank === 0 && repairs.length > 1 && "The likeliest"}
                onClick={() => apply(entry)}
              />
            ))}
          </Menu>
        </section>
      )}
      <h2>{search.finished && !repairs.length ? "No single repair helps" : "Or else"}</h2>
      <Menu>
        <MenuItem icon="undo" title="Take back the last entry" note="Then enter it again." onClick={undo} />
        <MenuItem
          icon="door"
          title="Start over from the counter"
          note="In the game, leave the counter and come back. Your cards are kept."
          onClick={() => record({ kind: "visit", visit: "later" })}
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
