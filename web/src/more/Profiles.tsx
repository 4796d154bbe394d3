import { useEffect, useState } from "preact/hooks";
import { LONGEST_PROFILE_NAME, type TableView } from "../engine/messages";
import { ConfirmLoss } from "../game/ConfirmLoss";
import { createProfile } from "../session/profiles";
import { own, reload, switchProfile } from "../session/session";
import { builtInTable } from "../session/tables";
import type { Profile } from "../storage/db";
import { deleteProfile, freeName, type Listed, renameProfile } from "../storage/profiles";
import { Button, counted, ErrorNotice, Form, Page, Segmented, Sheet, Tag, TextField, useAction } from "../ui";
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
    <Page title="Profiles" back="#/more">
      <p class="muted">Keep one for each save file. Each has its own days, collection and wanted cards.</p>
      <ErrorNotice error={action.error} />
      <ul class="stack bare" aria-label="Profiles">
        {profiles.map((profile) => (
          <li key={profile.id} class="panel row">
            <div class="grow">
              <strong>{profile.name}</strong>
              <p class="small muted">{details(profile, builtIn)}</p>
            </div>
            {profile.id === own.value?.profile.id ? (
              <Tag tone="good">In use</Tag>
            ) : (
              <Button
                label={`Use ${profile.name}`}
                onClick={() => action.run(() => switchProfile(profile.id))}
              >
                Use
              </Button>
            )}
            <Button
              kind="quiet"
              icon="edit"
              label={`Rename ${profile.name}`}
              onClick={() => setNaming(profile)}
            />
            <Button
              kind="quiet"
              icon="trash"
              label={`Delete ${profile.name}`}
              onClick={() => setDeleting(profile)}
            />
          </li>
        ))}
      </ul>
      <Button kind="primary" icon="plus" disabled={!builtIn} onClick={() => setNaming("new")}>
        New profile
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
          title="Delete this profile?"
          onClose={() => setDeleting(undefined)}
          onConfirm={() => action.run(() => deleteProfile(deleting.id).then(changed))}
        >
          <p>
            The days, collection and wanted cards of “{deleting.name}” ({details(deleting, builtIn)}) will be
            gone.
          </p>
        </ConfirmLoss>
      )}
    </Page>
  );
}

/** Enough to tell apart two profiles that an earlier release let share a name. */
function details({ length, started, table }: Listed, builtIn: TableView | undefined): string {
  return [
    length ? `${counted(length, "thing")} recorded` : "Nothing recorded yet",
    started && `added ${started.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}`,
    builtIn && table !== builtIn.id && "another pack table",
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
  const [typed, setTyped] = useState(profile?.name ?? "");
  const [table, setTable] = useState(inUse.practice ? builtIn.id : inUse.id);
  const name = typed.trim();
  const others = profiles.filter(({ id }) => id !== profile?.id);
  const taken = freeName(name, others) !== name;
  const save = async () => {
    await (profile ? renameProfile(profile, name) : createProfile(name, table));
    onClose();
    await onSaved();
  };
  return (
    <Sheet title={profile ? "Rename" : "New profile"} onClose={onClose}>
      <Form onSave={save} problem={name ? taken && "Another profile has that name." : "Give it a name."}>
        <TextField
          label="Name"
          autoFocus
          maxLength={LONGEST_PROFILE_NAME}
          value={typed}
          onChange={setTyped}
        />
        {!profile && inUse.id !== builtIn.id && (
          <Segmented
            label="Pack table"
            value={table}
            onChange={setTable}
            options={[
              [inUse.id, inUse.practice ? "Practice shop" : "The one in use"],
              [builtIn.id, "Built-in"],
            ]}
          />
        )}
      </Form>
    </Sheet>
  );
}
