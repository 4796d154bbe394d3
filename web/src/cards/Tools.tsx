import { call } from "../engine/bridge";
import { LanguageField } from "../game/Language";
import { t } from "../locales";
import { settledJournal } from "../session";
import { download, ErrorNotice, Menu, MenuItem, Panel, useAction } from "../ui";
import { IMPORT } from "./addresses";

export function Tools() {
  const action = useAction();
  const exportCsv = async () => {
    const journal = await settledJournal();
    return download("packseer-collection.csv", await call("cards.export_csv", { journal }));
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
