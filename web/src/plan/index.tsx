import { HOME } from "../game/addresses";
import { Coach } from "../game/Coach";
import { useDetails } from "../game/details";
import { EnterPack } from "../game/EnterPack";
import { pausedDay, Recap } from "../game/Events";
import { mustAskOnSale, OnSale } from "../game/OnSale";
import { PointsForm } from "../game/Points";
import { purchaseIn } from "../game/purchase";
import { Undo } from "../game/Undo";
import { t } from "../locales";
import { current, day, useWishes } from "../session";
import { canUndo, undo } from "../session/undo";
import { ErrorNotice, Loading, Menu, MenuItem, Page, Panel } from "../ui";
import { useKeys } from "../ui/keys";
import { goFromHere, type ScreenProps } from "../ui/router";
import { Advice } from "./Advice";
import { Boosters } from "./Boosters";
import { Coming, onLaptop } from "./Coming";
import { Finish } from "./Finish";
import { Frames } from "./Frames";
import { NothingToBuy, Wants } from "./Goal";
import { GoodCards } from "./GoodCards";
import { Options } from "./Options";
import css from "./plan.module.css";
import { Routes } from "./Routes";
import { SharedPlan } from "./Share";
import { FRAMES, PLAN, type PlanSettings, usePlanSettings } from "./settings";
import { useAdvice } from "./useAdvice";

export default function Plan({ path: [page], query }: ScreenProps) {
  const purchase = purchaseIn(query);
  if (page === "boosters") return <Boosters back={query.get("from") === "shop" ? HOME : PLAN} />;
  if (page === "frames") return <Frames />;
  if (page === "routes") return <Routes />;
  if (page === "shared") return <SharedPlan query={query} />;
  if (page !== "pack" || !purchase) return <Overview />;
  const go = goFromHere();
  return <EnterPack {...purchase} back={PLAN} onRecorded={() => go(PLAN, { replace: true })} />;
}

/** What to do now comes first, so that it shows on a phone without scrolling. */
function Overview() {
  const plan = usePlanSettings();
  const { progress, collecting } = plan;
  const { view } = day.value;
  const [details] = useDetails();
  const wanting = collecting || plan.wanting;
  const first = wanting && askFirst(plan);
  const loaded = !!view && !!progress.result;
  const advising = useAdvice(plan, wanting && loaded && !first);
  const { advice, finish } = advising;
  useKeys({ Backspace: () => canUndo(current()) && undo(current()) });
  const wants = <Wants plan={plan} advising={advising} />;
  const { cards, traded } = useWishes();
  const empty = !collecting && !cards.length && !traded.length && !plan.asked.wishes.decks.length;
  return (
    <Page wide title={t("plan-title")} actions={<Undo />}>
      <Coach at="plan" buying={wanting ? (advice?.steps[0] ?? advice?.probe ?? undefined) : undefined} />
      <div class="columns">
        <div class="stack">
          <ErrorNotice error={progress.error} />
          {first}
          {!first && (wanting || !progress.result) && !loaded && !progress.error && (
            <Loading>{t("plan-reading")}</Loading>
          )}
          {!first && wanting && loaded && <Advice plan={plan} view={view} advising={advising} />}
          {!wanting && progress.result && !progress.pending && <NothingToBuy plan={plan} />}
          {empty && <Panel>{wants}</Panel>}
          {empty && <GoodCards plan={plan} />}
        </div>
        <div class="stack">
          {onLaptop() && !first && wanting && view && advice && (
            <Coming
              advice={advice}
              view={view}
              collecting={advising.collecting}
              together={advising.together}
            />
          )}
          <section class={`panel ${css.goal}`} aria-label={t("goal")}>
            {!empty && wants}
            <Options plan={plan} />
          </section>
          {wanting && !first && finish && <Finish finish={finish} plan={plan} />}
          {!wanting && !empty && progress.result && <GoodCards plan={plan} />}
          {wanting && !collecting && (
            <Menu>
              <MenuItem
                icon="timer"
                href={FRAMES}
                title={t("plan-one-pack")}
                note={t("plan-one-pack-note")}
              />
              {details && (
                <MenuItem
                  icon="list"
                  href={`${PLAN}/routes`}
                  title={t("route-title")}
                  note={t("plan-routes-note")}
                />
              )}
            </Menu>
          )}
        </div>
      </div>
    </Page>
  );
}

/** The question that must be answered before a plan can be right, if there is one. */
function askFirst({ settings }: PlanSettings) {
  const paused = pausedDay();
  if (paused) return <Recap view={paused} />;
  if (mustAskOnSale()) return <OnSale />;
  if (settings.goal !== "most-new" || settings.budget) return undefined;
  return (
    <Panel title={t("plan-ask-points")}>
      <PointsForm />
    </Panel>
  );
}
