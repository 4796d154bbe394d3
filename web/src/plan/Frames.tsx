import { useMemo } from "preact/hooks";
import { useSearch } from "../engine/hooks";
import type { Offer, Offers } from "../engine/messages";
import { Ask } from "../game/Ask";
import { cardName, englishName } from "../game/facts";
import { timerDocument } from "../game/timer/document";
import { duration, timerAddress } from "../game/timer/target";
import { identity, t } from "../locales";
import { day, journal, sessionState } from "../session";
import { Button, Menu, MenuItem, Notice, Page, SearchProgress, SelectField } from "../ui";
import { Wants } from "./Goal";
import { type Origin, useOrigin } from "./Origin";
import { PLAN, usePlanSettings, useRestart } from "./settings";

const EVERY_FRAME_MINUTES = 20;
const WAIT_MINUTES = [1, 3, 5, 10, EVERY_FRAME_MINUTES];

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
  const waits = WAIT_MINUTES.map((minutes): [number, string] => [
    60 * minutes,
    t(minutes === EVERY_FRAME_MINUTES ? "window-minutes-all" : "window-minutes", { minutes }),
  ]);
  return (
    <Page wide title={t("window-title")} back={PLAN}>
      <div class="columns">
        <section class="panel stack" aria-label={t("window-form")}>
          <Wants plan={plan} />
          {field}
          <SelectField label={t("window-wait")} value={seconds} options={waits} onChange={setSeconds} />
        </section>
        <div class="stack">
          <SearchProgress search={search} label={t("window-searching")} />
          {!wanting && <p class="muted">{t("window-pick")}</p>}
          {wanting && args && !found && !search.running && (
            <Button onClick={() => search.start(args)}>{t("window-search-again")}</Button>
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
      <Notice tone="warn" title={t("window-none")}>
        {t("window-none-why")}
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
    [
      cardName([booster, position]),
      t("window-pack", { booster, slot: slot ?? 0, rarity: rarity ?? "C" }),
      t("window-frames", { count: length, frame: start }),
    ].join(" · ");
  return (
    <>
      {windows.some(({ window }) => !window.slot) && (
        <Notice tone="warn" title={t("window-boxes-unknown")}>
          {t("window-boxes-unknown-why")}
        </Notice>
      )}
      {question && (
        <Ask
          key={identity(question.text)}
          question={question}
          why={t("window-guarantee")}
          disabled={day.value.pending}
        />
      )}
      <Menu>
        {windows.map((item) => (
          <MenuItem
            key={address(item)}
            icon="timer"
            href={address(item)}
            title={t("window-offer", { chance: item.window.chance ?? 0, text: duration(item.wait) })}
            note={note(item)}
          />
        ))}
      </Menu>
      <p class="small muted">
        {t("window-spread", { count: spread })}{" "}
        {!question && windows.some(({ sure }) => !sure) && t("window-hidden-guarantee")}{" "}
        {visit === "first" && t("window-later-visit")}
      </p>
    </>
  );
}
