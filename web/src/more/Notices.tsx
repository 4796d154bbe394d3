import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { ErrorNotice, Loading, Page, useAction } from "../ui";

/** Shown inside the app, since an installed one has no Back button to leave a plain file with. */
export function Notices() {
  const [text, setText] = useState<string>();
  const action = useAction();
  useEffect(() => void action.run(() => readNotices().then(setText)), []);
  return (
    <Page wide title={t("about-notices")} back="#/more/about">
      <ErrorNotice error={action.error} />
      {action.busy && <Loading>{t("opening")}</Loading>}
      {text && (
        <pre class="mono small" lang="en">
          {text}
        </pre>
      )}
    </Page>
  );
}

async function readNotices(): Promise<string> {
  const response = await fetch("notices.txt").catch(() => undefined);
  if (!response?.ok) throw new Error(t("about-notices-not-loaded"));
  return response.text();
}
