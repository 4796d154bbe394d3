import { type ComponentChildren, Fragment } from "preact";
import { t } from "../locales";
import { day, undoEntry } from "../session";
import { downloadBackup } from "../session/export";
import { blocked, reload, session } from "../session/session";
import { Button, ErrorNotice, Loading, Menu, MenuItem, Page } from "../ui";

/** Shows its screen only while a journal is open and readable. */
export function NeedsJournal({ children }: { children: ComponentChildren }) {
  const now = session.value;
  const error = now ? day.value.error : blocked.value?.error.message;
  if (day.value.catchingUp) return <Loading>{t("catching-up")}</Loading>;
  // Keyed, so that no screen keeps one profile's state for another.
  if (!error)
    return now ? <Fragment key={now.profile.id}>{children}</Fragment> : <Loading>{t("opening")}</Loading>;
  const cause = now ? "entry" : blocked.value?.cause;
  if (cause === "site") {
    return (
      <Page title={t("tab-shop")}>
        <ErrorNotice error={error} actions={<Button onClick={reload}>{t("try-again")}</Button>} />
      </Page>
    );
  }
  return (
    <Page title={t("blocked")}>
      <ErrorNotice error={t("blocked-why", { first: error })} />
      <Menu>
        {cause === "table" && (
          <MenuItem
            icon="upload"
            title={t("blocked-load-table")}
            note={t("blocked-load-table-note")}
            href="#/more/table"
          />
        )}
        <ExportItem />
        {cause === "entry" && <MenuItem icon="undo" title={t("blocked-undo")} onClick={undoEntry} />}
        <MenuItem
          icon="person"
          title={t("blocked-other-profile")}
          note={t("blocked-other-profile-note")}
          href="#/more/profiles"
        />
      </Menu>
    </Page>
  );
}

export function Crashed({ error, retry }: { error: unknown; retry: () => void }) {
  return (
    <Page title={t("crashed")}>
      <ErrorNotice
        error={t("crashed-why", { text: error instanceof Error ? error.message : String(error) })}
        actions={<Button onClick={() => retry()}>{t("try-again")}</Button>}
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
      title={t("export-everything")}
      note={t("export-everything-note")}
      onClick={downloadBackup}
    />
  );
}
