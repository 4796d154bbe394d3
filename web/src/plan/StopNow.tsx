// For a player who cannot finish today's plan in one sitting.
import { useState } from "preact/hooks";
import { Button, Sheet } from "../ui";

export function StopNow() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        I have to stop now
      </Button>
      {open && (
        <Sheet title="Stopping now" onClose={() => setOpen(false)}>
          <h3>What to do</h3>
          <p>Leave the counter and save your game. Packseer already has every pack that you recorded.</p>
          <h3>What it costs</h3>
          <p>
            About one pack. Leaving changes what comes next, and one pack is usually enough to find it again.
          </p>
          <h3>How to carry on</h3>
          <p>
            Go up to the counter, and tap “I came back”, or “A new day” if the game's day has changed. Open
            the pack that Packseer names, and the plan goes on from there.
          </p>
        </Sheet>
      )}
    </>
  );
}
