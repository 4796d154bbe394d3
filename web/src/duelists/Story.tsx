// The game does not show the story's stage, so the player narrows it by who they have seen.
import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import { LAST_STAGE, type Story } from "../engine/messages";
import { useCartridge } from "../game/duelists/cartridge";
import { RegionField, stageWords } from "../game/duelists/parts";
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
          title={`The map ${stageWords(story.stage)}`}
          note={`${region === "pal" ? "European" : "US"} cartridge. Tap to change.`}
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
    return change({ seen: next, stage: null }, `marking ${name} as ${seen.includes(name) ? "not " : ""}seen`);
  };
  return (
    <Sheet title="Your game" onClose={onClose}>
      <RegionField />
      <ErrorNotice error={error} />
      {result && (
        <>
          <SelectField
            label="Point in the story"
            hint="The game does not show it. Only the stages that fit who you have seen are listed."
            options={result.story.stages.map(
              (stage) =>
                [
                  stage,
                  stage === LAST_STAGE ? "After the last boss" : stage ? `Stage ${stage}` : "The start",
                ] as const,
            )}
            value={result.story.stage}
            onChange={(stage) => change({ stage }, "the change of stage")}
          />
          <Disclosure open={seen.length > 0 || undefined} summary="Find it from who you have seen (spoilers)">
            <fieldset class="field">
              <legend>Who have you seen on the map lately?</legend>
              <div class="row">
                {result.on_map.map((name) => (
                  <Button key={name} pressed={seen.includes(name)} onClick={() => toggle(name)}>
                    {name}
                  </Button>
                ))}
              </div>
              <span class="small muted">
                Anyone who cannot be there along with your latest choice is dropped.
              </span>
            </fieldset>
          </Disclosure>
        </>
      )}
      <div class="row">
        <Button
          disabled={!settings.seen.length && settings.stage === 0}
          onClick={() => change({ seen: [], stage: 0 }, "clearing who you have seen")}
        >
          Clear
        </Button>
        <Button grow kind="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}
