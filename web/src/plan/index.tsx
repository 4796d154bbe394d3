import "./plan.css";
import { go, type ScreenProps } from "../app/router";
import { EnterPack } from "../game/EnterPack";
import { PretendDs } from "../game/PretendDs";
import { purchaseIn } from "../game/purchase";
import { Undo } from "../game/Undo";
import { day } from "../session";
import { ErrorNotice, Loading, Menu, MenuItem, Notice, Page } from "../ui";
import { Advice } from "./Advice";
import { Boosters } from "./Boosters";
import { Frames } from "./Frames";
import { Options, Wants } from "./Goal";
import { FRAMES, PLAN, usePlanSettings } from "./settings";

export default function Plan({ path: [page], query }: ScreenProps) {
  const purchase = purchaseIn(query);
  if (page === "boosters") return <Boosters />;
  if (page === "frames") return <Frames />;
  if (page !== "pack" || !purchase) return <Overview />;
  return <EnterPack {...purchase} back={PLAN} onRecorded={() => go(PLAN, { replace: true })} />;
}

function Overview() {
  const plan = usePlanSettings();
  const { settings, needed, progress } = plan;
  const { view } = day.value;
  const collecting = settings.goal === "most-new";
  const wanting = collecting || needed.some(Boolean);
  const loaded = view && progress.result;
  return (
    <Page wide title="Plan" actions={<Undo />}>
      <div class="columns">
        <section class="panel goal" aria-label="Goal">
          {!collecting && <Wants plan={plan} />}
          <Options plan={plan} />
        </section>
        <div class="stack">
          <ErrorNotice error={progress.error} />
          {wanting && !loaded && !progress.error && <Loading>Reading the shop…</Loading>}
          {wanting && loaded && <Advice plan={plan} view={view} />}
          {!wanting && settings.wants.length > 0 && !progress.pending && (
            <Notice tone="good" title="You have every card on this list.">
              Add another, or ask for one more copy.
            </Notice>
          )}
          {!wanting && !settings.wants.length && (
            <p class="muted">Name a card, and Packseer finds the cheapest packs that lead to it.</p>
          )}
          <PretendDs />
          {wanting && !collecting && (
            <Menu>
              <MenuItem
                icon="timer"
                href={FRAMES}
                title="Get it in one pack"
                note="Go up to the counter at the right moment, with the timer."
              />
            </Menu>
          )}
        </div>
      </div>
    </Page>
  );
}
