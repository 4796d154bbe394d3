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
import { t } from "../locales";
import { day, journal, record } from "../session";
import { Confirm, CopyText, ErrorNotice, Loading, Menu, MenuItem, Page, Sheet, toast } from "../ui";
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
  const report = (entries: Entry[], done: string) => async () => {
    go(HOME, { replace: true });
    await record(...entries);
    toast(done);
  };
  return (
    <Page
      title={view ? t("day-number", { day: view.number }) : t("day-today")}
      back={HOME}
      actions={<Undo />}
    >
      <h2>{t("day-ask-what")}</h2>
      <Events view={view} onSaid={() => go(HOME, { replace: true })} />
      <Menu>
        <MenuItem
          icon="save"
          title={t("day-saved")}
          note={t("day-saved-note")}
          onClick={report([{ kind: "save" }], t("day-saved-done"))}
        />
        <MenuItem
          icon="power"
          title={t("day-reset")}
          note={t("day-reset-note")}
          onClick={() => setSheet("reset")}
        />
      </Menu>
      <Menu>
        <MenuItem
          icon="check"
          title={t("day-mark-sold")}
          note={t("day-mark-sold-note")}
          onClick={() => setSheet("sold")}
        />
        <MenuItem
          icon="timer"
          title={t("shop-emulator")}
          note={t("day-emulator-note")}
          onClick={onEmulator}
        />
        {!!view?.sold.length && (
          <MenuItem
            icon="link"
            title={t("day-share")}
            note={t("day-share-note")}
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
          title={t("day-reset-ask")}
          action={t("day-reset-confirm")}
          onClose={close}
          onConfirm={report([{ kind: "reset" }], t("day-reset-done"))}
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
      {reset.saved ? t("day-reset-to", { day: reset.day }) : t("day-reset-no-save")}{" "}
      {t("day-reset-packs", { count: reset.packs })}
    </p>
  );
}

function Share({ onClose }: { onClose: () => void }) {
  const link = useCall("backup.link", { journal: journal() });
  return (
    <Sheet title={t("day-share")} onClose={onClose}>
      <p>{t("day-share-about")}</p>
      <ErrorNotice error={link.error} />
      {link.result && (
        <CopyText label={t("day-link")} text={`${location.origin}${location.pathname}#/day/${link.result}`} />
      )}
    </Sheet>
  );
}
