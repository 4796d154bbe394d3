import { call, setUp } from "../engine/bridge";
import type { TableView } from "../engine/messages";
import { siteTable } from "../engine/table";
import { readTable, saveTable } from "../storage/profiles";

const found = new Map<string, TableView>();

export const builtInTable = siteTable;

/** The table with this id: the site's, one that the player brought, or the practice shop. */
export async function findTable(id: string): Promise<TableView | undefined> {
  const builtIn = await builtInTable();
  if (builtIn.id === id) return builtIn;
  const table = found.get(id) ?? (await otherTable(id));
  if (table?.id !== id) return undefined;
  found.set(id, table);
  return table;
}

/** Check a user's table file, given as base64, and keep it on the device. */
export async function addTable(file: string): Promise<TableView> {
  const view = await setUp("backup.table", { file });
  await saveTable(view.id, { file, view });
  return view;
}

async function otherTable(id: string): Promise<TableView | undefined> {
  const stored = await readTable(id);
  if (!stored) return call("backup.practice_table", {});
  if (!stored.view) return addTable(stored.file).catch(() => undefined);
  // Later calls queue behind this one, and would report its failure.
  setUp("backup.table", { file: stored.file }).catch(() => {});
  return stored.view;
}
