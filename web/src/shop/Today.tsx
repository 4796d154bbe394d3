import { useState } from "preact/hooks";
import { go } from "../app/router";
import { useCall } from "../engine/hooks";
import type { ResetView } from "../engine/messages";
import { HOME } from "../game/addresses";
import { boosterName, PackCards } from "../game/CardName";
import { Undo } from "../game/Undo";
import { day, journal, record } from "../session";
import type { Entry } from "../session/types";
import {
  Confirm,
  CopyText,
  counted,
  ErrorNotice,
  Loading,
  Menu,
  MenuItem,
  Page,
  Panel,
  Sheet,
  toast,
} from "../ui";

/** What happened in the game besides buying packs, and the day's packs so far. */
export function Today() {
  const { view } = day.value;
  const [sheet, setSheet] = useState<"reset" | "share">();
  const close = () => setSheet(undefined);
  const say = (entry: Entry, done: string) => async () => {
    go(HOME, { replace: true });
    await record(entry);
    toast(done);
  };
  return (
    <Page title={view ? `Day ${view.number}` : "Today"} back={HOME} actions={<Undo />}>
      <h2>What happened in the game?</h2>
      <Menu>
        <MenuItem
          icon="door"
          title="I left and came back"
          note="The boxes stay. One pack finds what comes next."
          onClick={say({ kind: "visit", visit: "later" }, "A new visit. Open one pack.")}
        />
        <MenuItem
          icon="sun"
          title="It is a new day"
          note="The boxes are refilled."
          onClick={say({ kind: "day" }, "A new day.")}
        />
        <MenuItem
          icon="save"
          title="I saved"
          note="A reset comes back to here."
          onClick={say({ kind: "save" }, "Save noted.")}
        />
        <MenuItem
          icon="power"
          title="I reset to my last save"
          note="Packs and cards since then are taken back."
          onClick={() => setSheet("reset")}
        />
      </Menu>
      {!!view?.sold.length && (
        <>
          <Menu>
            <MenuItem
              icon="link"
              title="Share this day"
              note="A link to its packs and boxes."
              onClick={() => setSheet("share")}
            />
          </Menu>
          <h2>{counted(view.sold.length, "pack")} today</h2>
          {view.sold
            .map((pack, n) => (
              <Panel
                key={n}
                title={`${n + 1}. ${boosterName(pack.booster)}${pack.slot ? `, slot ${pack.slot}` : ""}`}
              >
                <PackCards booster={pack.booster} cards={pack.cards} />
              </Panel>
            ))
            .reverse()}
        </>
      )}
      {sheet === "reset" && (
        <Confirm
          title="Reset to your last save?"
          action="I reset"
          onClose={close}
          onConfirm={say({ kind: "reset" }, "Back at your last save.")}
        >
          {view ? <ResetWarning reset={view.reset} /> : <Loading />}
        </Confirm>
      )}
      {sheet === "share" && <Share onClose={close} />}
    </Page>
  );
}

export function ResetWarning({ reset }: { reset: ResetView }) {
  return (
    <p>
      {reset.saved
        ? `Your last recorded save was on day ${reset.day}.`
        : "No save is recorded, so this goes back to the start of today."}{" "}
      {reset.packs ? `${counted(reset.packs, "pack")} will be taken back.` : "No packs will be taken back."}{" "}
      You can undo this.
    </p>
  );
}

function Share({ onClose }: { onClose: () => void }) {
  const link = useCall("backup.link", { journal: journal() });
  return (
    <Sheet title="Share this day" onClose={onClose}>
      <p>
        The link holds today's visits and packs, not your collection. Opening it changes nobody's own day.
      </p>
      <ErrorNotice error={link.error} />
      {link.result && (
        <CopyText label="Link" text={`${location.origin}${location.pathname}#/day/${link.result}`} />
      )}
    </Sheet>
  );
}
