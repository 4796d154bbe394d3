import { call } from "../engine/bridge";
import { LanguageField } from "../game/Language";
import { journal } from "../session";
import { download, ErrorNotice, Menu, MenuItem, Panel, useAction } from "../ui";
import { IMPORT } from "./addresses";

export function Tools() {
  const action = useAction();
  const exportCsv = async () =>
    download("packseer-collection.csv", await call("cards.export_csv", { journal: journal() }));
  return (
    <>
      <Menu>
        <MenuItem
          icon="upload"
          title="Import a collection"
          note="A pasted list, a CSV, or another tool's export."
          href={IMPORT}
        />
        <MenuItem icon="download" title="Export as CSV" onClick={() => action.run(exportCsv)} />
      </Menu>
      <ErrorNotice error={action.error} />
      <Panel>
        <LanguageField />
      </Panel>
    </>
  );
}
