import { useEffect, useState } from "preact/hooks";
import { ErrorNotice, Loading, Page, useAction } from "../ui";

/** Shown inside the app, since an installed one has no Back button to leave a plain file with. */
export function Notices() {
  const [text, setText] = useState<string>();
  const action = useAction();
  useEffect(() => void action.run(() => readNotices().then(setText)), []);
  return (
    <Page wide title="Third-party notices" back="#/more/about">
      <ErrorNotice error={action.error} />
      {action.busy && <Loading>Opening…</Loading>}
      {text && <pre class="mono small">{text}</pre>}
    </Page>
  );
}

async function readNotices(): Promise<string> {
  const response = await fetch("notices.txt").catch(() => undefined);
  if (!response?.ok) throw new Error("The notices could not be loaded. Go online and try again.");
  return response.text();
}
