import { exportAll } from "../storage/backup";
import { keep } from "../storage/local";
import { download, toast } from "../ui";
import { own } from "./session";

export async function downloadBackup(): Promise<void> {
  const { text, complete } = await exportAll(own.peek());
  const date = new Date().toISOString().slice(0, 10);
  download(`packseer-${complete ? "" : "partial-"}${date}.json`, text);
  if (complete) keep("backed-up", date);
  else toast("Storage cannot be read, so this file holds only the latest entries.");
}
