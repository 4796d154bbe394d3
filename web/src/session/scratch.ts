// Sessions that never touch the player's data: practice, the example, a seed, a shared day.

import { call } from "../engine/bridge";
import type { TableView } from "../engine/messages";
import type { Entry } from "../engine/types";
import { t } from "../locales";
import { openScratch, own } from "./session";
import { builtInTable, findTable } from "./tables";

const EXAMPLE_SEED = 2947;

export async function startPractice(): Promise<void> {
  await withPretendDs("practice", []);
}

export async function startExample(): Promise<void> {
  await withPretendDs("example", [{ kind: "visit", visit: "first", hit: EXAMPLE_SEED }]);
}

export async function openSeed(text: string, signal: AbortSignal): Promise<void> {
  const table = await tableInUse();
  const entry = await call("edits.seed_entry", { text }, { signal });
  openScratch({ kind: "seed", table, entries: [entry], address: `seed/${text}` });
}

export async function openLink(text: string, signal: AbortSignal): Promise<void> {
  const shared = await call("backup.read_link", { text }, { signal });
  const table = await findTable(shared.table);
  if (!table) throw new Error(t("link-of-other-table"));
  await call(
    "shop.day",
    { journal: { table: table.id, checkpoint: null, entries: shared.entries } },
    { signal },
  );
  openScratch({ kind: "link", table, entries: shared.entries, address: `link/${text}` });
}

async function tableInUse(): Promise<TableView> {
  return own.peek()?.table ?? builtInTable();
}

async function withPretendDs(kind: "practice" | "example", entries: Entry[]): Promise<void> {
  const table = await tableInUse();
  const newSave = await call("edits.new_save", { table: table.id });
  openScratch({ kind, table, entries: [newSave, ...entries], secret: Math.floor(Math.random() * 2 ** 32) });
}
