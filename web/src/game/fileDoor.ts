// A file that is given to the wrong page is carried to the right one, which shows it before anything changes.

import { useEffect } from "preact/hooks";
import { call } from "../engine/bridge";
import type { Calls } from "../engine/messages";
import { t } from "../locales";
import { readBase64, toast } from "../ui";
import { goFromHere } from "../ui/router";

type Kind = Calls["backup.other_kind"]["args"]["expected"];

/** Enough to tell one kind of file from another. */
const FIRST_BYTES = 20_000;
const DOORS: Record<Kind, string> = {
  backup: "#/more/backup",
  table: "#/more/table",
  cards: "#/cards/import",
};

let carried: { kind: Kind; file: File } | undefined;

/** True if the file is of another kind than `expected`, and has been taken to that kind's page. */
export async function sentOn(file: File, expected: Kind): Promise<boolean> {
  const go = goFromHere();
  const kind = await call("backup.other_kind", { file: await readBase64(file, FIRST_BYTES), expected });
  if (!kind) return false;
  carried = { kind, file };
  toast(t("import-wrong-page", { kind }));
  go(DOORS[kind]);
  return true;
}

/** A page's way to take a file: `open` gets those of its own kind, whichever page they were given to. */
export function useFileDoor(
  kind: Kind,
  run: (work: () => unknown) => unknown,
  open: (file: File) => unknown,
) {
  useEffect(() => {
    const file = carried?.kind === kind && carried.file;
    carried = undefined;
    if (file) run(() => open(file));
  }, []);
  return (file: File) => run(async () => (await sentOn(file, kind)) || open(file));
}
