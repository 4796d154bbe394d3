import { readJson } from "./data";
import type { TableView } from "./messages";
import { runtime } from "./runtime";

/** The pack table that the site was built with. It needs no Python. After a failure, call it again. */
export function siteTable(): Promise<TableView> {
  return readJson(runtime.files.table, "lists-not-loaded");
}
