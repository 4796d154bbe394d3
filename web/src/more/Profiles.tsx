import { useState } from "preact/hooks";
import { downloadBackup } from "../session/export";
import { createProfile } from "../session/profiles";
import { own, reload, switchProfile } from "../session/session";
import { builtInTable } from "../session/tables";
import { type Profile, write } from "../storage/db";
import { deleteProfileIn, LONGEST_NAME, nameProfile } from "../storage/profiles";
import { Button, Confirm, ErrorNotice, Page, Sheet, Tag, TextField, useAction } from "../ui";
import { useProfiles } from "./useProfiles";

export function Profiles() {
  const [profiles, refresh] = useProfiles();
  const [naming, setNaming] = useState<{ profile?: Profile; name: string }>();
  const [deleting, setDeleting] = useState<Profile>();
  const action = useAction();
  const change = (work: () => Promise<unknown>) => action.run(() => work().then(reload).then(refresh));
  const saveName = () => {
    const name = naming?.name.trim();
    if (!name) return;
    setNaming(undefined);
    change(async () =>
      naming?.profile ? nameProfile(naming.profile, name) : createProfile(name, (await builtInTable()).id),
    );
  };
  return (
    <Page title="Profiles" back="#/more">
      <p class="muted">Keep one for each save file. Each has its own days, collection and wish list.</p>
      <ErrorNotice error={action.error} />
      <ul class="stack bare" aria-label="Profiles">
        {profiles.map((profile) => (
          <li key={profile.id} class="panel row">
            <strong class="grow">{profile.name}</strong>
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
              onClick={() => setNaming({ profile, name: profile.name })}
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
      <Button kind="primary" icon="plus" onClick={() => setNaming({ name: "" })}>
        New profile
      </Button>
      {naming && (
        <Sheet title={naming.profile ? "Rename" : "New profile"} onClose={() => setNaming(undefined)}>
          <TextField
            label="Name"
            maxLength={LONGEST_NAME}
            value={naming.name}
            onChange={(name) => setNaming({ ...naming, name })}
            onEnter={saveName}
          />
          <Button kind="primary" disabled={!naming.name.trim()} onClick={saveName}>
            Save
          </Button>
        </Sheet>
      )}
      {deleting && (
        <Confirm
          danger
          title="Delete this profile?"
          action="Delete for good"
          onClose={() => setDeleting(undefined)}
          onConfirm={() => change(() => write((tx) => deleteProfileIn(tx, deleting.id)))}
        >
          <p>The days, collection and wish list of “{deleting.name}” will be gone. This cannot be undone.</p>
          <Button icon="download" onClick={downloadBackup}>
            Export a backup first
          </Button>
        </Confirm>
      )}
    </Page>
  );
}
