import { type ComponentChildren, Fragment } from "preact";
import { day, undoEntry } from "../session";
import { downloadBackup } from "../session/export";
import { blocked, reload, session } from "../session/session";
import { Button, ErrorNotice, Loading, Menu, MenuItem, Page } from "../ui";

/** Shows its screen only while a journal is open and readable. */
export function NeedsJournal({ children }: { children: ComponentChildren }) {
  const now = session.value;
  const error = now ? day.value.error : blocked.value?.message;
  if (day.value.catchingUp) return <Loading>Reading all your packs from the start…</Loading>;
  // Keyed, so that no screen keeps one profile's state for another.
  if (!error) return now ? <Fragment key={now.profile.id}>{children}</Fragment> : <Loading>Opening…</Loading>;
  const cause = now ? "entry" : blocked.value?.cause;
  if (cause === "site") {
    return (
      <Page title="Shop">
        <ErrorNotice error={error} actions={<Button onClick={reload}>Try again</Button>} />
      </Page>
    );
  }
  return (
    <Page title="This profile cannot be opened">
      <ErrorNotice error={`${error} Nothing has been changed or deleted.`} />
      <Menu>
        {cause === "table" && (
          <MenuItem
            icon="upload"
            title="Load that pack table"
            note="Then it opens as it was."
            href="#/more/table"
          />
        )}
        <ExportItem />
        {cause === "entry" && (
          <MenuItem icon="undo" title="Undo the last thing I entered" onClick={undoEntry} />
        )}
        <MenuItem
          icon="person"
          title="Use another profile"
          note="This one stays as it is."
          href="#/more/profiles"
        />
      </Menu>
    </Page>
  );
}

export function Crashed({ error, retry }: { error: unknown; retry: () => void }) {
  return (
    <Page title="This screen failed">
      <ErrorNotice
        error={`Nothing you entered was lost. The cause: ${error instanceof Error ? error.message : error}`}
        actions={<Button onClick={() => retry()}>Try again</Button>}
      />
      <Menu>
        <ExportItem />
      </Menu>
    </Page>
  );
}

function ExportItem() {
  return (
    <MenuItem
      icon="download"
      title="Export everything"
      note="One file, as stored."
      onClick={downloadBackup}
    />
  );
}
