import { useMemo } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { Offer, Offers } from "../engine/messages";
import { Ask } from "../game/Ask";
import { boosterName, cardName, RARITY_WORDS } from "../game/CardName";
import { englishName } from "../game/facts";
import { guaranteeWords } from "../game/NewSave";
import { timerDocument } from "../game/timer/document";
import { duration, timerAddress } from "../game/timer/target";
import { identity } from "../locales";
import { day, journal, sessionState } from "../session";
import {
  Button,
  counted,
  figure,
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
import { type Origin, useOrigin } from "./Origin";
import { PLAN, usePlanSettings, useRestart } from "./settings";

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
  const [{ attempts }] = timerDocument();
  const { origin, anchor, field } = useOrigin();
  const [seconds, setSeconds] = sessionState("windows-wait", 180);
  const now = useMemo(Date.now, [origin, seconds]);
  const { wanting } = plan;
  const search = useSearch("windows.search");
  const args = origin && {
    journal: journal(),
    ...plan.asked,
    origin,
    seconds,
    attempts,
    anchor,
    now,
  };
  useRestart((wanting && args) || null, search.start, search.reset);
  const found = search.finished ? search.best : undefined;
  return (
    <Page wide title="One pack, timed" back={PLAN}>
      <div class="columns">
        <section class="panel stack" aria-label="Search">
          <Wants plan={plan} />
          {field}
          <SelectField label="Wait up to" value={seconds} options={WAITS} onChange={setSeconds} />
        </section>
        <div class="stack">
          <SearchProgress search={search} label="Searching frames…" />
          {!wanting && <p class="muted">Pick a card to see when its first pack would hold it.</p>}
          {wanting && args && !found && !search.running && (
            <Button onClick={() => search.start(args)}>Search again</Button>
          )}
          {found && origin && <Found found={found} origin={origin} />}
        </div>
      </div>
    </Page>
  );
}

function Found({ found, origin }: { found: Offers; origin: Origin }) {
  const { windows, visit, spread, question } = found;
  if (!windows.length) {
    return (
      <Notice tone="warn" title="No window.">
        The pack that holds the card may be sold, or its booster locked. Try another day or a longer wait.
      </Notice>
    );
  }
  const address = ({ window, cards }: Offer) =>
    timerAddress({
      game: "shop",
      frame: window.start,
      length: window.length,
      from: origin === "running" ? origin : null,
      visit,
      booster: window.booster + 1,
      slot: window.slot,
      cards: cards.map((position) => position + 1).join(),
      label: englishName([window.booster, window.position]),
    });
  const note = ({ window: { booster, position, slot, rarity, start, length } }: Offer) =>
    `${cardName([booster, position])} · ${boosterName(booster)}, ${
      slot ? `slot\u00a0${slot}` : `any ${RARITY_WORDS[rarity ?? "C"]} pack`
    } · ${counted(length, "frame")} from ${figure(start)}`;
  return (
    <>
      {windows.some(({ window }) => !window.slot) && (
        <Notice tone="warn" title="Today's boxes are not known.">
          These chances hold only if you take the right kind of pack. A first visit needs no such luck.
        </Notice>
      )}
      {question && (
        <Ask
          key={identity(question.text)}
          question={question}
          why={`${guaranteeWords()} If it is due, the windows are elsewhere.`}
          disabled={day.value.pending}
        />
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
        {!question &&
          windows.some(({ sure }) => !sure) &&
          "A guarantee that Packseer does not know of would change them. "}
        {visit === "first" && "A later visit has wider windows: buy one pack, enter it and save."}
      </p>
    </>
  );
}
