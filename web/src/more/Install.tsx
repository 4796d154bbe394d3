import { useEffect, useState } from "preact/hooks";
import { offlineStatus } from "../offline";
import { installPrompt } from "../offline/install";
import { Button, Notice, Page, Panel } from "../ui";
import { isInstalled } from "../ui/platform";

export function Install() {
  const [persisted, setPersisted] = useState<boolean>();
  useEffect(() => void navigator.storage?.persisted?.().then(setPersisted), []);
  const prompt = installPrompt.value;
  const ready = offlineStatus.value.state === "ready";
  return (
    <Page title="Install" back="#/more">
      <Notice
        tone={ready ? "good" : "info"}
        title={ready ? "Ready for flight mode" : "Not saved for offline use yet"}
      >
        {isInstalled() ? "Packseer is installed on this device." : "Installing also keeps your data safer."}
      </Notice>
      {prompt && (
        <Button kind="primary" icon="download" onClick={() => prompt.prompt()}>
          Install Packseer
        </Button>
      )}
      <Panel title="iPhone and iPad">
        <p>In Safari, tap Share, then Add to Home Screen. Open it once while online.</p>
        <p>
          <strong>Install before you enter anything.</strong> Safari may erase a tab's data after seven days
          without a visit. The home-screen app is exempt, but it starts empty: to bring data over,{" "}
          <a href="#/more/backup">export a backup</a> here and restore it there.
        </p>
      </Panel>
      <Panel title="Android and computers">
        <p>In the browser's menu, choose Install, or Add to Home screen.</p>
      </Panel>
      <Panel title="Your data">
        <p>
          It stays on this device.{" "}
          {persisted
            ? "The browser has agreed to keep it."
            : "The browser has not promised to keep it if space runs low."}{" "}
          A backup now and then is the only sure copy.
        </p>
        {persisted === false && (
          <Button onClick={() => navigator.storage.persist().then(setPersisted)}>
            Ask the browser to keep it
          </Button>
        )}
      </Panel>
    </Page>
  );
}
