import { signal } from "@preact/signals";
import { t } from "../locales";
import { exportAll } from "../storage/backup";
import { keep, recall } from "../storage/local";
import { download, toast } from "../ui";
import { afterChanges, own } from "./session";

/** The day on which a whole backup last left this browser. */
export const lastExport = signal(recall("backed-up"));

export async function downloadBackup(): Promise<void> {
  await afterChanges();
  const { text, complete } = await exportAll(own.peek());
  const date = today();
  if (!(await download(`packseer-${complete ? "" : "partial-"}${date}.json`, text))) {
    toast(t("backup-not-saved"));
  } else if (complete) {
    keep("backed-up", date);
    lastExport.value = date;
  } else toast(t("backup-partial"));
}

/** By the player's own clock, as 2031-04-09. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
