import { useEffect, useState } from "preact/hooks";
import { LONGEST_PROFILE_NAME, type TableView } from "../engine/messages";
import { ConfirmLoss } from "../game/ConfirmLoss";
import { t } from "../locales";
import { createProfile } from "../session/profiles";
import { own, reload, switchProfile } from "../session/session";
import { builtInTable } from "../session/tables";
import type { Profile } from "../storage/db";
import { deleteProfile, freeName, type Listed, renameProfile } from "../storage/profiles";
import { Button, ErrorNotice, Form, Page, Segmented, Sheet, Tag, TextField, useAction } from "../ui";
import { profileName } from "./profileName";
import { useProfiles } from "./useProfiles";

export function Profiles() {
  const [profiles, refresh] = useProfiles();
  const [naming, setNaming] = useState<Profile | "new">();
  const [deleting, setDeleting] = useState<Listed>();
  const [builtIn, setBuiltIn] = useState<TableView>();
  const action = useAction();
  useEffect(() => void action.run(() => builtInTable().then(setBuiltIn)), []);
  const changed = () => reload().then(refresh);
  return (
    <Page title={t("profile-title")} back="#/more">
      <p class="muted">{t("profile-intro")}</p>
      <ErrorNotice error={action.error} />
      <ul class="stack bare" aria-label={t("profile-title")}>
        {profiles.map((profile) => (
          <li key={profile.id} class="panel row">
            <div class="grow">
              <strong>{profileName(profile.name)}</strong>
              <p class="small muted">{details(profile, builtIn)}</p>
            </div>
            {profile.id === own.value?.profile.id ? (
              <Tag tone="good">{t("profile-in-use")}</Tag>
            ) : (
              <Button
                label={t("profile-use-named", { name: profileName(profile.name) })}
                onClick={() => action.run(() => switchProfile(profile.id))}
              >
                {t("profile-use")}
              </Button>
            )}
            <Button
              kind="quiet"
              icon="edit"
              label={t("profile-rename-named", { name: profileName(profile.name) })}
              onClick={() => setNaming(profile)}
            />
            <Button
              kind="quiet"
              icon="trash"
              label={t("profile-delete-named", { name: profileName(profile.name) })}
              onClick={() => setDeleting(profile)}
            />
          </li>
        ))}
      </ul>
      <Button kind="primary" icon="plus" disabled={!builtIn} onClick={() => setNaming("new")}>
        {t("profile-new")}
      </Button>
      {naming && builtIn && (
        <Naming
          profile={naming === "new" ? undefined : naming}
          profiles={profiles}
          builtIn={builtIn}
          onSaved={changed}
          onClose={() => setNaming(undefined)}
        />
      )}
      {deleting && (
        <ConfirmLoss
          title={t("profile-delete-ask")}
          onClose={() => setDeleting(undefined)}
          onConfirm={() => action.run(() => deleteProfile(deleting.id).then(changed))}
        >
          <p>
            {t("profile-delete-what", { name: profileName(deleting.name), text: details(deleting, builtIn) })}
          </p>
        </ConfirmLoss>
      )}
    </Page>
  );
}

/** Enough to tell apart two profiles that an earlier release let share a name. */
function details({ length, started, table }: Listed, builtIn: TableView | undefined): string {
  return [
    t("profile-recorded", { count: length }),
    started && t("profile-added", { when: started }),
    builtIn && table !== builtIn.id && t("profile-other-table"),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface NamingProps {
  /** The one to rename. Without it, a new one is made. */
  profile: Profile | undefined;
  profiles: Profile[];
  builtIn: TableView;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

function Naming({ profile, profiles, builtIn, onSaved, onClose }: NamingProps) {
  const inUse = own.value?.table ?? builtIn;
  const shown = profile ? profileName(profile.name) : "";
  const [typed, setTyped] = useState(shown);
  const [table, setTable] = useState(inUse.practice ? builtIn.id : inUse.id);
  // A name that the app gave, and that is left as it is, still follows the language.
  const name = profile && typed.trim() === shown ? profile.name : typed.trim();
  const others = profiles.filter(({ id }) => id !== profile?.id);
  const asShown = others.map((other) => ({ ...other, name: profileName(other.name) }));
  const taken = freeName(name, [...others, ...asShown]) !== name;
  const save = async () => {
    await (profile ? renameProfile(profile, name) : createProfile(name, table));
    onClose();
    await onSaved();
  };
  return (
    <Sheet title={profile ? t("profile-rename") : t("profile-new")} onClose={onClose}>
      <Form onSave={save} problem={name ? taken && t("profile-name-taken") : t("profile-name-missing")}>
        <TextField
          label={t("profile-name")}
          autoFocus
          maxLength={LONGEST_PROFILE_NAME}
          value={typed}
          onChange={setTyped}
        />
        {!profile && inUse.id !== builtIn.id && (
          <Segmented
            label={t("table-title")}
            value={table}
            onChange={setTable}
            options={[
              [inUse.id, inUse.practice ? t("profile-table-practice") : t("profile-table-in-use")],
              [builtIn.id, t("profile-table-built-in")],
            ]}
          />
        )}
      </Form>
    </Sheet>
  );
}
