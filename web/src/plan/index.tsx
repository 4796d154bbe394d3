import "./plan.css";
import { go, type ScreenProps } from "../app/router";
import { Coach } from "../game/Coach";
import { EnterPack } from "../game/EnterPack";
import { purchaseIn } from "../game/purchase";
import { Undo } from "../game/Undo";
import { day } from "../session";
import { ErrorNotice, Loading, Menu, MenuItem, Page } from "../ui";
import { Advice } from "./Advice";
import { Boosters } from "./Boosters";
import { Finish } from "./Finish";
import { Frames } from "./Frames";
import { Met, Wants } from "./Goal";
import { Options } from "./Options";
import { Routes } from "./Routes";
import { SharedPlan } from "./Share";
import { FRAMES, PLAN, usePlanSettings } from "./settings";
import { useAdvice } from "./useAdvice";

export default function Plan({ path: [page], query }: ScreenProps) {
  const purchase = purchaseIn(query);
  if (page === "boosters") return <Boosters />;
  if (page === "frames") return <Frames />;
  if (page === "routes") return <Routes />;
  if (page === "shared") return <SharedPlan query={query} />;
  if (page !== "pack" || !purchase) return <Overview />;
  return <EnterPack {...purchase} back={PLAN} onRecorded={() => go(PLAN, { replace: true })} />;
}

/** What to do now comes first, so that it shows on a phone without scrolling. */
function Overview() {
  const plan = usePlanSettings();
  const { settings, needed, progress, collecting } = plan;
  const { view } = day.value;
  const wanting = collecting || needed.some(Boolean);
  const loaded = !!view && !!progress.result;
  const advising = useAdvice(plan, wanting && loaded);
  const { advice, finish } = advising;
  return (
    <Page wide title="Plan" actions={<Undo />}>
      <Coach at="plan" buying={wanting ? (advice?.steps[0] ?? advice?.probe ?? undefined) : undefined} />
      <div class="columns">
        <div class="stack">
          <ErrorNotice error={progress.error} />
          {(wanting || !progress.result) && !loaded && !progress.error && (
            <Loading>Reading the shop…</Loading>
          )}
          {wanting && loaded && <Advice plan={plan} view={view} advising={advising} />}
          {!wanting && settings.wants.length > 0 && !progress.pending && <Met plan={plan} />}
          {!wanting && !settings.wants.length && !progress.pending && (
            <p class="muted">Name a card, and Packseer finds the cheapest packs that lead to it.</p>
          )}
        </div>
        <div class="stack">
          <section class="panel goal" aria-label="Goal">
            {!collecting && <Wants plan={plan} />}
            <Options plan={plan} />
          </section>
          {settings.goal === "complete" && finish && <Finish finish={finish} plan={plan} />}
          {wanting && !collecting && (
            <Menu>
              <MenuItem
                icon="timer"
                href={FRAMES}
                title="Get it in one pack"
                note="Go up to the counter at the right moment, with the timer."
              />
              <MenuItem
                icon="list"
                href={`${PLAN}/routes`}
                title="Routes"
                note="If you can pick your frame: where all these cards come cheapest."
              />
            </Menu>
          )}
        </div>
      </div>
    </Page>
  );
}
