import { useState } from "preact/hooks";
import { engineStatus } from "../engine/bridge";
import { Button, Disclosure, Icon, Meter, Notice, percent } from "../ui";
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
      Try again
    </Button>
  );
  return (
    <Notice tone="error" actions={again}>
      {engine.message}
      <Disclosure summary="Details">
        <p class="small">{engine.detail}</p>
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
        {request.action}
      </Button>
      <Button kind="quiet" onClick={() => setPutOff(request.title)}>
        Later
      </Button>
    </>
  );
  return (
    <Notice tone={request.tone} title={request.title} actions={actions}>
      {request.text}
    </Notice>
  );
}

const UPDATE = {
  tone: "info",
  title: "A new version is ready.",
  text: "Your packs and cards are kept.",
  action: "Update",
  act: acceptUpdate,
} as const;

const FINISH_SAVING = {
  tone: "warn",
  title: "Not saved for offline use yet.",
  text: "It needs a connection, and some free storage.",
  action: "Try again",
  act: retry,
} as const;

function Progress() {
  const engine = engineStatus.value;
  const offline = offlineStatus.value;
  return (
    <>
      {engine.state === "downloading" && <Download label="Downloading the predictor" done={engine.done} />}
      {offline.state === "saving" && <Download label="Saving for offline use" done={offline.done} />}
      <div role="status">
        {engine.state === "starting" && <div class="status-strip if-slow">Starting the predictor…</div>}
        {engine.state === "ready" && offline.state === "ready" && justSaved.value && (
          <div class="status-strip tone-good">
            <Icon name="check" /> Ready to use offline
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
