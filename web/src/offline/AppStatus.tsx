import { useState } from "preact/hooks";
import { engineStatus } from "../engine/bridge";
import { percent, t } from "../locales";
import { Button, Disclosure, Icon, Meter, Notice } from "../ui";
import { acceptUpdate, busy, justSaved, offlineStatus, retry, updateWaiting } from "./status";

/** News of the engine, the download and updates. */
export function AppStatus() {
  return (
    <div class="app-status" data-engine={engineStatus.value.state} data-offline={offlineStatus.value.state}>
      <EngineFailure />
      <Request />
      <Progress />
    </div>
  );
}

function EngineFailure() {
  const engine = engineStatus.value;
  if (engine.state !== "failed") return null;
  const again = (
    <Button kind="primary" onClick={retry}>
      {t("try-again")}
    </Button>
  );
  return (
    <Notice tone="error" actions={again}>
      {t("engine-fault", { kind: engine.fault })}
      <Disclosure summary={t("details")}>
        <p class="small" lang="en">
          {engine.detail}
        </p>
      </Disclosure>
    </Notice>
  );
}

/** Something to ask of the player that can wait until they are free. */
function Request() {
  const [putOff, setPutOff] = useState<string>();
  const incomplete = offlineStatus.value.state === "incomplete" && engineStatus.value.state === "ready";
  const request = updateWaiting.value ? UPDATE : incomplete ? FINISH_SAVING : undefined;
  if (!request || busy.value || putOff === request.title) return null;
  const actions = (
    <>
      <Button kind="primary" onClick={request.act}>
        {t(request.action)}
      </Button>
      <Button kind="quiet" onClick={() => setPutOff(request.title)}>
        {t("later")}
      </Button>
    </>
  );
  return (
    <Notice tone={request.tone} title={t(request.title)} actions={actions}>
      {t(request.text)}
    </Notice>
  );
}

const UPDATE = {
  tone: "info",
  title: "update-ready",
  text: "update-keeps",
  action: "update",
  act: acceptUpdate,
} as const;

const FINISH_SAVING = {
  tone: "warn",
  title: "offline-incomplete",
  text: "offline-needs",
  action: "try-again",
  act: retry,
} as const;

function Progress() {
  const engine = engineStatus.value;
  const offline = offlineStatus.value;
  return (
    <>
      {engine.state === "downloading" && <Download label={t("engine-downloading")} done={engine.done} />}
      {offline.state === "saving" && <Download label={t("offline-saving")} done={offline.done} />}
      <div role="status">
        {engine.state === "starting" && <div class="status-strip if-slow">{t("engine-starting")}</div>}
        {engine.state === "ready" && offline.state === "ready" && justSaved.value && (
          <div class="status-strip tone-good">
            <Icon name="check" /> {t("offline-ready")}
          </div>
        )}
      </div>
    </>
  );
}

function Download({ label, done }: { label: string; done: number }) {
  return (
    <div class="status-strip">
      {label} <Meter value={done} label={label} /> {percent(done)}
    </div>
  );
}
