// The game does not show the story's stage, so the player narrows it by who they have seen.

import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { Story } from "../engine/messages";
import { useCartridge } from "../game/duelists/cartridge";
import { RegionField, storyPoint } from "../game/duelists/parts";
import { say, t } from "../locales";
import { journal } from "../session";
import { Button, Disclosure, ErrorNotice, Menu, MenuItem, SelectField, Sheet } from "../ui";

export function StoryButton({ story }: { story: Story }) {
  const { region } = useCartridge();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Menu>
        <MenuItem
          icon="edit"
          title={t("story-map", storyPoint(story.stage))}
          note={t("story-cartridge-note", { kind: region })}
          onClick={() => setOpen(true)}
        />
      </Menu>
      {open && <StorySheet onClose={() => setOpen(false)} />}
    </>
  );
}

function StorySheet({ onClose }: { onClose: () => unknown }) {
  const { settings, change } = useCartridge();
  const { result, error } = useCall("duelists.everyone", { journal: journal(), settings });
  const seen = result?.story.seen ?? [];
  const toggle = (name: string) => {
    const others = settings.seen.filter((other) => other !== name);
    // Without the stored ones that no longer count, which could else come back.
    const next = seen.includes(name) ? seen.filter((other) => other !== name) : [...others, name];
    const label = say(seen.includes(name) ? "action-duelist-unseen" : "action-duelist-seen", { name });
    return change({ seen: next, stage: null }, label);
  };
  return (
    <Sheet title={t("story-title")} onClose={onClose}>
      <RegionField />
      <ErrorNotice error={error} />
      {result && (
        <>
          <SelectField
            label={t("story-point")}
            hint={t("story-point-hint")}
            options={result.story.stages.map(
              (stage) => [stage, t("story-stage", storyPoint(stage))] as const,
            )}
            value={result.story.stage}
            onChange={(stage) => change({ stage }, say("action-story-stage"))}
          />
          <Disclosure open={seen.length > 0 || undefined} summary={t("story-find")}>
            <fieldset class="field">
              <legend>{t("story-ask-seen")}</legend>
              <div class="row">
                {result.on_map.map((name) => (
                  <Button key={name} pressed={seen.includes(name)} onClick={() => toggle(name)}>
                    {name}
                  </Button>
                ))}
              </div>
              <span class="small muted">{t("story-seen-note")}</span>
            </fieldset>
          </Disclosure>
        </>
      )}
      <div class="row">
        <Button
          disabled={!settings.seen.length && settings.stage === 0}
          onClick={() => change({ seen: [], stage: 0 }, say("action-clear-seen"))}
        >
          {t("story-clear")}
        </Button>
        <Button grow kind="primary" onClick={onClose}>
          {t("story-done")}
        </Button>
      </div>
    </Sheet>
  );
}
