import { useBusy } from "../offline";
import { downloadBackup } from "../session/export";
import { leaveScratch, retryStorage, type Session, session } from "../session/session";
import { storageProblem } from "../storage/db";
import { Button, Notice } from "../ui";
import { go } from "./router";

const SCRATCH_NAMES: Record<Exclude<Session["kind"], "own">, string> = {
  practice: "Practice mode.",
  example: "An example.",
  seed: "A given seed.",
  link: "A shared day.",
};

/** What the player must know on every screen: whose day this is, and whether it is being stored. */
export function Banners({ showsCards }: { showsCards: boolean }) {
  const now = session.value;
  // An update reloads the page, which would lose whatever is only in memory.
  useBusy(!!storageProblem.value);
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
      {storageProblem.value && (
        <div class="page inset">
          <Notice
            tone="error"
            title={storageProblem.value}
            actions={
              <>
                <Button onClick={downloadBackup}>Export</Button>
                <Button onClick={retryStorage}>Try again</Button>
              </>
            }
          >
            You can go on, but new entries are not saved. Export them before you close this page.
          </Notice>
        </div>
      )}
    </div>
  );
}
