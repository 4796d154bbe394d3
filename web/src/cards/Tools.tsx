import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { ConfirmLoss } from "../game/ConfirmLoss";
import { LanguageField } from "../game/Language";
import { journal, recordAs, table } from "../session";
import { download, ErrorNotice, Menu, MenuItem, Panel, useAction } from "../ui";
import { IMPORT } from "./addresses";

export function Tools() {
  const action = useAction();
  const [confirming, setConfirming] = useState(false);
  const exportCsv = async () =>
    download("packseer-collection.csv", await call("cards.export_csv", { journal: journal() }));
  const startAfresh = async () =>
    recordAs("the new save", await call("edits.new_save", { table: table().id }));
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
        <MenuItem
          icon="sun"
          title="This is a new save"
          note="Mark every card as not owned."
          onClick={() => setConfirming(true)}
        />
      </Menu>
      <ErrorNotice error={action.error} />
      <Panel>
        <LanguageField />
      </Panel>
      {confirming && (
        <ConfirmLoss
          undoable
          title="A new save?"
          action="Mark all as not owned"
          onConfirm={() => action.run(startAfresh)}
          onClose={() => setConfirming(false)}
        >
          <p>
            Every card becomes not owned, and every guarantee is off. Then mark any rare cards of your
            starting deck.
          </p>
        </ConfirmLoss>
      )}
    </>
  );
}
