import { useEffect, useState } from "preact/hooks";
import { LARGEST_TABLE, LONGEST_PROFILE_NAME, type TableView } from "../engine/messages";
import { useDetails } from "../game/details";
import { useFileDoor } from "../game/fileDoor";
import { createProfile } from "../session/profiles";
import { blocked, own, reload } from "../session/session";
import { addTable, builtInTable } from "../session/tables";
import { freeName, listProfiles } from "../storage/profiles";
import {
  Confirm,
  counted,
  ErrorNotice,
  FileButton,
  Loading,
  Notice,
  Page,
  Panel,
  readBase64,
  toast,
  useAction,
} from "../ui";
import { go } from "../ui/router";

const PUBLISHED = "https://genericmadscientist.github.io/assets/data/ntr-packs.xml";

const size = (table: TableView) => counted(table.boosters.flatMap(({ cards }) => cards).length, "card");

export function PackTable() {
  const action = useAction();
  const [loaded, setLoaded] = useState<{ table: TableView; name: string }>();
  const [builtIn, setBuiltIn] = useState<TableView>();
  useEffect(() => void action.run(() => builtInTable().then(setBuiltIn)), []);
  const [details] = useDetails();
  const inUse = own.value?.table;
  const choose = useFileDoor("table", action.run, async (file) => {
    const table = await addTable(await readBase64(file, LARGEST_TABLE));
    if (table.id === blocked.peek()?.tail?.profile.table) return reload().then(() => go("#/shop"));
    if (table.id === inUse?.id) return toast("This profile uses that table already.");
    setLoaded({ table, name: freeName(file.name.slice(0, LONGEST_PROFILE_NAME), await listProfiles()) });
  });
  return (
    <Page title="Pack table" back="#/more">
      {inUse?.practice ? (
        <Notice tone="warn" title="This profile uses the practice shop">
          Its cards are invented. Boxes found from rarities alone are still true to the game.{" "}
          {builtIn?.practice === false ? (
            <>
              For real cards, <a href="#/more/profiles">start a new profile</a>.
            </>
          ) : (
            <>
              For real cards, save{" "}
              <a href={PUBLISHED} target="_blank" rel="noreferrer">
                the published table
              </a>{" "}
              and load it below.
            </>
          )}
        </Notice>
      ) : (
        inUse && (
          <p>
            This profile uses {inUse.id === builtIn?.id ? "the built-in" : "your own"} list of {size(inUse)}.{" "}
            {details && <span class="mono">Its id is {inUse.id}.</span>}
          </p>
        )
      )}
      <Panel title="Load a table">
        <p>
          The table lists each booster's cards in the game's own order. The built-in one is from the European
          cartridge. Another region or a ROM hack may need its own: an XML file of up to {LARGEST_TABLE / 1e6}{" "}
          MB.
        </p>
        <FileButton onFile={choose}>Choose a table</FileButton>
        {action.busy && <Loading>Checking the table…</Loading>}
        <ErrorNotice error={action.error} />
      </Panel>
      {loaded && (
        <Confirm
          title="Use this table?"
          action="Start a profile"
          onClose={() => setLoaded(undefined)}
          onConfirm={() =>
            action.run(() => createProfile(loaded.name, loaded.table.id).then(() => go("#/shop")))
          }
        >
          <p>
            It has {counted(loaded.table.boosters.length, "booster")} and {size(loaded.table)}. Packs are only
            ever read with the table that they were entered with, so this one gets a new profile, “
            {loaded.name}”.
          </p>
        </Confirm>
      )}
    </Page>
  );
}
