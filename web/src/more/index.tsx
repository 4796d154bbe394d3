import type { ComponentType } from "preact";
import { useDetails } from "../game/details";
import { LanguageField, ScreenLanguage } from "../game/Language";
import { t } from "../locales";
import { screenLanguage } from "../locales/language";
import { session } from "../session";
import { startPractice } from "../session/scratch";
import { Checkbox, ErrorNotice, Menu, MenuItem, Page, useAction } from "../ui";
import { goFromHere, type ScreenProps } from "../ui/router";
import { About } from "./About";
import { Backups } from "./Backups";
import { Help } from "./Help";
import { Install } from "./Install";
import { Notices } from "./Notices";
import { PackTable } from "./PackTable";
import { Profiles } from "./Profiles";
import { profileName } from "./profileName";

const PAGES = new Map<string | undefined, ComponentType>([
  ["profiles", Profiles],
  ["backup", Backups],
  ["table", PackTable],
  ["install", Install],
  ["help", Help],
  ["about", About],
  ["notices", Notices],
]);

export default function More({ path: [name] }: ScreenProps) {
  const Chosen = PAGES.get(name) ?? Contents;
  return <Chosen />;
}

function Contents() {
  const action = useAction();
  const now = session.value;
  const [details, showDetails] = useDetails();
  const go = goFromHere();
  const practise = () => action.run(() => startPractice().then(() => go("#/shop")));
  return (
    <Page title={t("tab-more")} actions={<ScreenLanguage />}>
      <ErrorNotice error={action.error} />
      <Menu>
        <MenuItem icon="help" title={t("help-title")} note={t("more-help-note")} href="#/more/help" />
        <MenuItem icon="person" title={t("more-duelists")} note={t("more-duelists-note")} href="#/duelists" />
        <MenuItem icon="timer" title={t("more-timer")} note={t("more-timer-note")} href="#/timer/shop" />
        <MenuItem
          icon="console"
          title={t("more-practice")}
          note={t("more-practice-note")}
          onClick={practise}
        />
      </Menu>
      {now && <LanguageField />}
      {now && (
        <Checkbox value={details} onChange={showDetails}>
          {t("more-details")}
        </Checkbox>
      )}
      <h2>{t("more-other-games")}</h2>
      {screenLanguage.value !== "en" && <p class="small muted">{t("more-english-only")}</p>}
      <Menu>
        <MenuItem icon="castle" title={t("more-sprint")} note={t("more-sprint-note")} href="#/sprint" />
        <MenuItem icon="dice" title={t("more-workbench")} note={t("more-workbench-note")} href="#/rng" />
        <MenuItem
          icon="timer"
          title={t("more-pokemon-timers")}
          note={t("more-pokemon-timers-note")}
          href="#/timer/pokemon"
        />
      </Menu>
      <h2>{t("more-device")}</h2>
      <Menu>
        <MenuItem
          icon="person"
          title={t("profile-title")}
          note={now?.kind === "own" ? profileName(now.profile.name) : t("more-profiles-note")}
          href="#/more/profiles"
        />
        <MenuItem icon="save" title={t("backup-title")} note={t("more-backup-note")} href="#/more/backup" />
        <MenuItem
          icon="phone"
          title={t("install-title")}
          note={t("more-install-note")}
          href="#/more/install"
        />
        <MenuItem icon="list" title={t("table-title")} note={t("more-table-note")} href="#/more/table" />
        <MenuItem icon="info" title={t("about-title")} note={t("more-about-note")} href="#/more/about" />
      </Menu>
    </Page>
  );
}
