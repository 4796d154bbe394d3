import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { ResetView } from "../engine/messages";
import type { Entry } from "../engine/types";
import { HOME } from "../game/addresses";
import { AskDoubt } from "../game/Doubts";
import { useDetails } from "../game/details";
import { Events } from "../game/Events";
import { isSetAside } from "../game/setAside";
import { Undo } from "../game/Undo";
import { day, journal, record } from "../session";
import { Confirm, CopyText, counted, ErrorNotice, Loading, Menu, MenuItem, Page, Sheet, toast } from "../ui";
import { go, type ScreenProps } from "../ui/router";
import { EditPack } from "./EditPack";
import { KnownFrame } from "./KnownFrame";
import { SoldSlots } from "./SoldSlots";
import { Timeline } from "./Timeline";

export default function Today({ path: [, action, named] }: ScreenProps) {
  const { view } = day.value;
  const number = Number(named);
  const pack = view?.sold[number - 1];
  const key = `${action} ${number}`;
  if (view && action === "append") {
    return <EditPack key={key} action={action} number={number} booster={view.next.booster} />;
  }
  if (!pack || (action !== "edit" && action !== "insert")) return <Overview />;
  return (
    <EditPack
      key={key}
      {...{ action, number }}
      booster={pack.booster}
      pack={action === "edit" ? pack : undefined}
    />
  );
}

/** What happened in the game besides buying packs, and the day's packs so far. */
function Overview() {
  const { view } = day.value;
  const [sheet, setSheet] = useState<"reset" | "share" | "sold" | "frame">();
  const close = () => setSheet(undefined);
  const [, showDetails] = useDetails();
  const onEmulator = () => {
    showDetails(true);
    setSheet("frame");
  };
  const say = (entries: Entry[], done: string) => async () => {
    go(HOME, { replace: true });
    await record(...entries);
    toast(done);
  };
  return (
    <Page title={view ? `Day ${view.number}` : "Today"} back={HOME} actions={<Undo />}>
      <h2>What happened in the game?</h2>
      <Events view={view} onSaid={() => go(HOME, { replace: true })} />
      <Menu>
        <MenuItem
          icon="save"
          title="I saved"
          note="A reset comes back to here."
          onClick={say([{ kind: "save" }], "Save noted.")}
        />
        <MenuItem
          icon="power"
          title="I reset to my last save"
          note="Packs and cards since then are taken back."
          onClick={() => setSheet("reset")}
        />
      </Menu>
      <Menu>
        <MenuItem
          icon="check"
          title="Mark slots sold or unsold"
          note="If a box here differs from the game's."
          onClick={() => setSheet("sold")}
        />
        <MenuItem
          icon="timer"
          title="I use an emulator"
          note="Type the frame on which you went up. No pack is needed."
          onClick={onEmulator}
        />
        {!!view?.sold.length && (
          <MenuItem
            icon="link"
            title="Share this day"
            note="A link to its packs and boxes."
            onClick={() => setSheet("share")}
          />
        )}
      </Menu>
      {view && <AskDoubt doubt={view.doubts.find(({ question }) => !isSetAside(question))} />}
      {view && <Timeline view={view} />}
      {sheet === "sold" && <SoldSlots from={view?.next.booster ?? 0} onClose={close} />}
      {sheet === "frame" && <KnownFrame onClose={close} />}
      {sheet === "reset" && (
        <Confirm
          title="Reset to your last save?"
          action="I reset"
          onClose={close}
          onConfirm={say([{ kind: "reset" }], "Back at your last save.")}
        >
          {view ? <ResetWarning reset={view.reset} /> : <Loading />}
        </Confirm>
      )}
      {sheet === "share" && <Share onClose={close} />}
    </Page>
  );
}

function ResetWarning({ reset }: { reset: ResetView }) {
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
