import { call } from "../engine/bridge";
import { LanguageField } from "../game/Language";
import { t } from "../locales";
import { journal } from "../session";
import { inTurn } from "../session/session";
import { download, ErrorNotice, Menu, MenuItem, Panel, useAction } from "../ui";
import { IMPORT } from "./addresses";

export function Tools() {
  const action = useAction();
  const exportCsv = async () => {
    // A mark shows before it is in the journal, so wait for any that is on its way.
    await inTurn(async () => {});
    return download("packseer-collection.csv", await call("cards.export_csv", { journal: journal() }));
  };
  return (
    <>
      <Menu>
        <MenuItem
          icon="upload"
          title={t("import-collection")}
          note={t("cards-import-tool-note")}
          href={IMPORT}
        />
        <MenuItem icon="download" title={t("cards-export")} onClick={() => action.run(exportCsv)} />
      </Menu>
      <ErrorNotice error={action.error} />
      <Panel>
        <LanguageField />
      </Panel>
    </>
  );
}
