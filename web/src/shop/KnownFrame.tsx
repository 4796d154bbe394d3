import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { HOME } from "../game/addresses";
import { day, record } from "../session";
import { counted, Form, Segmented, Sheet, TextField } from "../ui";
import { go } from "../ui/router";

const VISITS = [
  ["first", "First today"],
  ["later", "A later one"],
] as const;

/** For emulators, which show the frame: go up to the counter, and see the shop with no pack bought. */
export function KnownFrame({ onClose }: { onClose: () => unknown }) {
  const { view } = day.value;
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<(typeof VISITS)[number][0]>();
  const visit = chosen ?? (view?.visited ? "later" : "first");
  const goUp = async () => {
    await record(await call("edits.frame_entry", { text, visit }));
    onClose();
    go(HOME, { replace: true });
  };
  return (
    <Sheet title="A known frame" onClose={onClose}>
      <Form action="Show the shop" problem={!text.trim() && "Type the frame first."} onSave={goUp}>
        <TextField
          label="Frame or seed"
          placeholder="2947, or 0xB83"
          hint="The emulator's frame count as you went up to the counter. Your first pack checks it."
          autoFocus
          mono
          value={text}
          onChange={setText}
        />
        <Segmented label="This visit to the counter" value={visit} options={VISITS} onChange={setChosen} />
        {!!view?.frame_offset && <p class="small muted">{offsetWords(view.frame_offset)}</p>}
      </Form>
    </Sheet>
  );
}

export function offsetWords(offset: number): string {
  const way = offset > 0 ? "ahead of" : "behind";
  return `The game is ${counted(Math.abs(offset), "frame")} ${way} the frames that you type. Packseer allows for that.`;
}
