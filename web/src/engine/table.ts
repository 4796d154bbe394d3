import { FileStore } from "../offline/files";
import type { TableView } from "./messages";
import { runtime, siteRoot } from "./runtime";

let table: Promise<TableView> | undefined;

/** The pack table that the site was built with. It needs no Python. After a failure, call it again. */
export function siteTable(): Promise<TableView> {
  table ??= new FileStore(siteRoot).load(runtime.files.table).then(
    (data) => JSON.parse(new TextDecoder().decode(data)),
    () => {
      table = undefined;
      throw new Error("The card lists could not be loaded. Go online and try again.");
    },
  );
  return table;
}
