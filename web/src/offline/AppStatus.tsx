import { engineStatus } from "../engine/bridge";
import { acceptUpdate, offlineStatus, retry, updateOffered } from "./status";

export function AppStatus() {
  const engine = engineStatus.value;
  return (
    <div class="app-status" data-engine={engine.state} data-offline={offlineStatus.value.state}>
      {offlineStatus.value.state === "ready" && <p>Ready to use offline</p>}
      {offlineStatus.value.state === "incomplete" && <p>Not saved for offline use</p>}
      {engine.state === "failed" && (
        <p role="alert">
          {engine.message} {engine.detail}
          <button type="button" onClick={retry}>
            Try again
          </button>
        </p>
      )}
      {updateOffered.value && (
        <button type="button" onClick={acceptUpdate}>
          Update
        </button>
      )}
    </div>
  );
}
