import { useEffect, useState } from "preact/hooks";
import { LARGEST_TABLE, LONGEST_PROFILE_NAME, type TableView } from "../engine/messages";
import { useDetails } from "../game/details";
import { useFileDoor } from "../game/fileDoor";
import { rich, t } from "../locales";
import { createProfile } from "../session/profiles";
import { blocked, own, reload } from "../session/session";
import { addTable, builtInTable } from "../session/tables";
import { freeName, listProfiles } from "../storage/profiles";
import {
  Confirm,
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
import { goFromHere } from "../ui/router";
import { profileName } from "./profileName";

const PUBLISHED = "https://genericmadscientist.github.io/assets/data/ntr-packs.xml";

const size = (table: TableView) => table.boosters.flatMap(({ cards }) => cards).length;

export function PackTable() {
  const action = useAction();
  const [loaded, setLoaded] = useState<{ table: TableView; name: string }>();
  const [builtIn, setBuiltIn] = useState<TableView>();
  useEffect(() => void action.run(() => builtInTable().then(setBuiltIn)), []);
  const [details] = useDetails();
  const inUse = own.value?.table;
  const go = goFromHere();
  const choose = useFileDoor("table", action.run, async (file) => {
    const table = await addTable(await readBase64(file, LARGEST_TABLE));
    if (table.id === blocked.peek()?.tail?.profile.table) return reload().then(() => go("#/shop"));
    if (table.id === inUse?.id) return toast(t("table-same"));
    setLoaded({ table, name: freeName(file.name.slice(0, LONGEST_PROFILE_NAME), await listProfiles()) });
  });
  return (
    <Page title={t("table-title")} back="#/more">
      {inUse?.practice ? (
        <Notice tone="warn" title={t("table-practice")}>
          {t("table-practice-why")}{" "}
          {builtIn?.practice === false
            ? rich("table-real-profile", {
                link: <a href="#/more/profiles">{t("table-real-profile-link")}</a>,
              })
            : rich("table-real-file", {
                link: (
                  <a href={PUBLISHED} target="_blank" rel="noreferrer">
                    {t("table-real-file-link")}
                  </a>
                ),
              })}
        </Notice>
      ) : (
        inUse && (
          <p>
            {t(inUse.id === builtIn?.id ? "table-built-in" : "table-own", { count: size(inUse) })}{" "}
            {details && <span class="mono">{t("table-id", { text: inUse.id })}</span>}
          </p>
        )
      )}
      <Panel title={t("table-load")}>
        <p>{t("table-load-what", { high: LARGEST_TABLE / 1e6 })}</p>
        <FileButton onFile={choose}>{t("table-choose")}</FileButton>
        {action.busy && <Loading>{t("table-checking")}</Loading>}
        <ErrorNotice error={action.error} />
      </Panel>
      {loaded && (
        <Confirm
          title={t("table-ask")}
          action={t("table-start")}
          onClose={() => setLoaded(undefined)}
          onConfirm={() =>
            action.run(() => createProfile(loaded.name, loaded.table.id).then(() => go("#/shop")))
          }
        >
          <p>
            {t("table-new-profile", {
              boosters: loaded.table.boosters.length,
              count: size(loaded.table),
              name: profileName(loaded.name),
            })}
          </p>
        </Confirm>
      )}
    </Page>
  );
}
