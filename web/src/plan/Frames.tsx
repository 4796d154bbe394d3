import { useMemo, useState } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { Searches, WindowsView, WindowView } from "../engine/messages";
import { boosterName, cardAt, RARITY_WORDS } from "../game/CardName";
import { useTimedVisit, useTimerDocument } from "../game/timer/document";
import { duration, timerAddress } from "../game/timer/target";
import { day, journal } from "../session";
import {
  Button,
  counted,
  Menu,
  MenuItem,
  Notice,
  type Options,
  Page,
  percent,
  SearchProgress,
  SelectField,
} from "../ui";
import { Wants } from "./Goal";
import { PLAN, usePlanSettings, useRestart } from "./settings";

type WindowOrigin = Searches["plan.windows"]["args"]["origin"];

const WAITS: Options<number> = [
  [60, "1 minute"],
  [180, "3 minutes"],
  [300, "5 minutes"],
  [600, "10 minutes"],
  [1200, "20 minutes (every frame)"],
];

/** Moments at which the very first pack has a wanted card. */
export function Frames() {
  const plan = usePlanSettings();
  const [{ attempts }] = useTimerDocument();
  const { anchor } = useTimedVisit();
  const { view } = day.value;
  const [chosen, setOrigin] = useState<WindowOrigin>("now");
  const [seconds, setSeconds] = useState(180);
  const origins: [WindowOrigin, string][] = [["now", "Save, then restart"]];
  if (view?.reset.packs) origins.push(["save", "Restart without saving"]);
  if (anchor) origins.push(["running", "Leave the DS on"]);
  if (view?.sold.length) origins.push(["tomorrow", "Tomorrow's first visit"]);
  const origin = origins.some(([value]) => value === chosen) ? chosen : "now";
  const now = useMemo(Date.now, [origin, seconds]);
  const wanting = plan.needed.some(Boolean);
  const search = useSearch("plan.windows");
  const args = { journal: journal(), settings: plan.settings, origin, seconds, attempts, anchor, now };
  useRestart(wanting ? args : null, search.start, search.reset);
  const found = search.finished ? search.best : undefined;
  return (
    <Page wide title="One pack, timed" back={PLAN}>
      <div class="columns">
        <section class="panel stack" aria-label="Search">
          <Wants plan={plan} />
          <SelectField label="How" value={origin} options={origins} onChange={setOrigin} />
          <SelectField label="Wait up to" value={seconds} options={WAITS} onChange={setSeconds} />
        </section>
        <div class="stack">
          <SearchProgress search={search} label="Searching frames…" />
          {!wanting && <p class="muted">Pick a card to see when its first pack would hold it.</p>}
          {wanting && !found && !search.running && (
            <Button onClick={() => search.start(args)}>Search again</Button>
          )}
          {found && <Found found={found} origin={origin} />}
        </div>
      </div>
    </Page>
  );
}

function Found({ found, origin }: { found: WindowsView; origin: WindowOrigin }) {
  const { windows, visit, spread } = found;
  if (!windows.length) {
    return (
      <Notice tone="warn" title="No window.">
        The pack that holds the card may be sold, or its booster locked. Try another day or a longer wait.
      </Notice>
    );
  }
  const address = ({ window, card }: WindowView) =>
    timerAddress({
      game: "shop",
      frame: window.start,
      length: window.length,
      from: origin === "running" ? origin : null,
      visit,
      booster: window.booster + 1,
      slot: window.slot,
      label: cardAt(card).name,
    });
  const note = ({ window: { booster, slot, rarity, length }, card }: WindowView) =>
    `${cardAt(card).name} · ${boosterName(booster)}, ${
      slot ? `slot ${slot}` : `any ${RARITY_WORDS[rarity ?? "C"]} pack`
    } · ${counted(length, "frame")}`;
  return (
    <>
      {windows.some(({ window }) => !window.slot) && (
        <Notice tone="warn" title="Today's boxes are not known.">
          These chances hold only if you take the right kind of pack. A first visit needs no such luck.
        </Notice>
      )}
      <Menu>
        {windows.map((item) => (
          <MenuItem
            key={address(item)}
            icon="timer"
            href={address(item)}
            title={`${percent(item.window.chance ?? 0)} chance, ${duration(item.wait)} wait`}
            note={note(item)}
          />
        ))}
      </Menu>
      <p class="small muted">
        Chances are for a calibrated timer and misses of about {spread} frames.{" "}
        {windows.some(({ supposed }) => supposed) &&
          "A guarantee that Packseer does not know of would change them. "}
        {visit === "first" && "A later visit has wider windows: buy one pack, enter it and save."}
      </p>
    </>
  );
}
