import { useEffect, useState } from "preact/hooks";
import { rich, t } from "../locales";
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
    <Page title={t("install-title")} back="#/more">
      <Notice tone={ready ? "good" : "info"} title={ready ? t("install-ready") : t("install-not-ready")}>
        {isInstalled() ? t("install-done") : t("install-why")}
      </Notice>
      {prompt && (
        <Button kind="primary" icon="download" onClick={() => prompt.prompt()}>
          {t("install-now")}
        </Button>
      )}
      <Panel title={t("install-apple")}>
        <p>{t("install-apple-how")}</p>
        <p>
          <strong>{t("install-apple-first")}</strong>{" "}
          {rich("install-apple-why", { link: <a href="#/more/backup">{t("install-apple-why-link")}</a> })}
        </p>
      </Panel>
      <Panel title={t("install-others")}>
        <p>{t("install-others-how")}</p>
      </Panel>
      <Panel title={t("install-data")}>
        <p>{persisted ? t("install-data-kept") : t("install-data-at-risk")}</p>
        {persisted === false && (
          <Button onClick={() => navigator.storage.persist().then(setPersisted)}>
            {t("install-data-keep")}
          </Button>
        )}
      </Panel>
    </Page>
  );
}
