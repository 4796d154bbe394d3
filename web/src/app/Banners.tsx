import { leaveScratch, type Session, session } from "../session/session";
import { Button } from "../ui";
import { go } from "../ui/router";

const SCRATCH_NAMES: Record<Exclude<Session["kind"], "own">, string> = {
  practice: "Practice mode.",
  example: "An example.",
  seed: "A given seed.",
  link: "A shared day.",
};

/** What the player must know on every screen: whose day this is, and whether its cards are real. */
export function Banners({ showsCards }: { showsCards: boolean }) {
  const now = session.value;
  const leave = () => {
    go("#/shop");
    leaveScratch();
  };
  return (
    <div class="no-print">
      {now && now.kind !== "own" && (
        <div class="ribbon">
          <p>
            <strong>{SCRATCH_NAMES[now.kind]}</strong> Your day is untouched.
          </p>
          <Button kind="quiet" onClick={leave}>
            Leave
          </Button>
        </div>
      )}
      {showsCards && now?.table.practice && (
        <div class="ribbon tone-warn">
          <p>
            <strong>Practice shop.</strong> These cards are invented.
          </p>
          <Button kind="quiet" href="#/more/table">
            Get the real ones
          </Button>
        </div>
      )}
    </div>
  );
}
