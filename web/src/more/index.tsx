import type { ComponentType } from "preact";
import { useDetails } from "../game/details";
import { LanguageField, ScreenLanguage } from "../game/Language";
import { session } from "../session";
import { startPractice } from "../session/scratch";
import { Checkbox, ErrorNotice, Menu, MenuItem, Page, useAction } from "../ui";
import { go, type ScreenProps } from "../ui/router";
import { About } from "./About";
import { Backups } from "./Backups";
import { Help } from "./Help";
import { Install } from "./Install";
import { Notices } from "./Notices";
import { PackTable } from "./PackTable";
import { Profiles } from "./Profiles";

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
  const practise = () => action.run(() => startPractice().then(() => go("#/shop")));
  return (
    <Page title="More" actions={<ScreenLanguage />}>
      <ErrorNotice error={action.error} />
      <Menu>
        <MenuItem
          icon="help"
          title="Help"
          note="How it works, and what to do when it does not."
          href="#/more/help"
        />
        <MenuItem
          icon="person"
          title="Duelists"
          note="Where to meet them, friendship and trades."
          href="#/duelists"
        />
        <MenuItem
          icon="timer"
          title="Timer"
          note="Go up to the counter at just the right moment."
          href="#/timer/shop"
        />
        <MenuItem
          icon="console"
          title="Practice"
          note="Learn the whole loop on a pretend DS."
          onClick={practise}
        />
      </Menu>
      {now && <LanguageField />}
      {now && (
        <Checkbox value={details} onChange={showDetails}>
          Show details: seeds, percentages, proofs and routes
        </Checkbox>
      )}
      <h2>Other games</h2>
      <Menu>
        <MenuItem
          icon="castle"
          title="Castle Sprint"
          note="Balance the board game's decks."
          href="#/sprint"
        />
        <MenuItem icon="dice" title="Pokémon workbench" note="The Pokémon games' generators." href="#/rng" />
        <MenuItem
          icon="timer"
          title="Pokémon timers"
          note="For generations 3, 4 and 5."
          href="#/timer/pokemon"
        />
      </Menu>
      <h2>This device</h2>
      <Menu>
        <MenuItem
          icon="person"
          title="Profiles"
          note={now?.kind === "own" ? now.profile.name : "One for each save file."}
          href="#/more/profiles"
        />
        <MenuItem
          icon="save"
          title="Backup and restore"
          note="Everything in one file."
          href="#/more/backup"
        />
        <MenuItem
          icon="phone"
          title="Install"
          note="Keep it on your home screen, offline."
          href="#/more/install"
        />
        <MenuItem
          icon="list"
          title="Pack table"
          note="For other regions and ROM hacks."
          href="#/more/table"
        />
        <MenuItem
          icon="info"
          title="About"
          note="An unofficial fan tool. Credits and licences."
          href="#/more/about"
        />
      </Menu>
    </Page>
  );
}
