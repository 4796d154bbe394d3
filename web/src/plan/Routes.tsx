import { call } from "../engine/bridge";
import { useSearch } from "../engine/hooks";
import { LAST_FRAME, type RoutesView, type RouteView, SOONEST_FRAME } from "../engine/messages";
import { Ask } from "../game/Ask";
import { duration, timerAddress } from "../game/timer/target";
import { identity, say, t, word } from "../locales";
import { day, journal, recordAs, sessionState, settledJournal } from "../session";
import {
  Button,
  Disclosure,
  ErrorNotice,
  Notice,
  NumberField,
  Page,
  SearchProgress,
  Tag,
  useAction,
  useFields,
} from "../ui";
import { goFromHere } from "../ui/router";
import { Wants } from "./Goal";
import { type Origin, useOrigin } from "./Origin";
import { PackList, SharePlan } from "./Share";
import { PLAN, usePlanSettings, useRestart } from "./settings";

const USUAL_RANGE = { first: SOONEST_FRAME, last: SOONEST_FRAME + 3600 };

/** The frames on which all the wanted cards come cheapest. */
export function Routes() {
  const plan = usePlanSettings();
  const { origin, field } = useOrigin((each) => each !== "running");
  const [range, setRange] = sessionState("routes-range", USUAL_RANGE);
  const { wanting } = plan;
  const search = useSearch("windows.routes");
  const { problem, watch } = useFields();
  const args = origin && !problem && { journal: journal(), ...plan.asked, origin, ...range };
  useRestart((wanting && args) || null, search.start, search.reset);
  const frameField = (label: string, end: keyof typeof range) => (
    <NumberField
      label={label}
      value={range[end]}
      min={0}
      max={LAST_FRAME}
      onChange={(frame) => setRange({ ...range, [end]: frame })}
    />
  );
  return (
    <Page wide title={t("route-title")} back={PLAN}>
      <div class="columns">
        <section class="panel stack" aria-label={t("window-form")}>
          <Wants plan={plan} />
          {field}
          {watch(
            <div class="fields">
              {frameField(t("route-from"), "first")}
              {frameField(t("route-to"), "last")}
            </div>,
          )}
        </section>
        <div class="stack">
          <SearchProgress search={search} label={t("window-searching")} />
          {!wanting && <p class="muted">{t("route-pick")}</p>}
          {wanting && args && !search.finished && !search.running && !search.error && (
            <Button onClick={() => search.start(args)}>{t("window-search-again")}</Button>
          )}
          {search.best && origin && <Found found={search.best} finished={search.finished} origin={origin} />}
        </div>
      </div>
    </Page>
  );
}

function Found({ found, finished, origin }: { found: RoutesView; finished: boolean; origin: Origin }) {
  const { routes, proved, reason, question, visit } = found;
  const ask = question && (
    <Ask
      key={identity(question.text)}
      question={question}
      why={t("route-guarantee")}
      disabled={day.value.pending}
    />
  );
  if (!routes.length) {
    return finished ? (
      <>
        <Notice tone="warn" title={t(proved ? "route-none" : "route-not-found")}>
          {word(reason) || t("route-not-found-why")}
        </Notice>
        {ask}
      </>
    ) : null;
  }
  return (
    <>
      <p>
        {proved ? <Tag tone="good">{t("route-proved")}</Tag> : <Tag tone="warn">{t("route-unproved")}</Tag>}{" "}
        {t(proved ? "route-proved-why" : "route-unproved-why")} {t("route-visit", { kind: visit })}
      </p>
      {ask}
      <ol class="bare panel" aria-label={t("route-title")}>
        {routes.map((view, n) => (
          <li key={view.route.frame}>
            <Route view={view} visit={visit} origin={origin} open={n === 0} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Route(props: { view: RouteView; visit: RoutesView["visit"]; origin: Origin; open: boolean }) {
  const { view, visit, origin, open } = props;
  const action = useAction();
  const { frame, cost, steps } = view.route;
  const size = { count: steps.length, points: cost };
  const [first] = steps;
  const timer = timerAddress({
    game: "shop",
    frame,
    length: 1,
    visit,
    booster: first ? first.booster + 1 : null,
    slot: first?.slot ?? null,
  });
  const go = goFromHere();
  const wentUp = async () => {
    const entries = await call("windows.went_up", { journal: await settledJournal(), origin, frame });
    await recordAs(say("action-plan-frame", { frame }), ...entries);
    go(PLAN);
  };
  return (
    <Disclosure
      open={open}
      summary={
        <>
          <strong>{t("route-frame", { frame, text: duration(view.wait) })}</strong> · {t("route-size", size)}{" "}
          {view.caveat && <Tag tone="warn">{t("route-unsure")}</Tag>}
        </>
      }
    >
      {view.caveat && <p class="small muted">{word(view.caveat)}</p>}
      <PackList steps={steps} />
      <Button
        kind={open ? "primary" : "plain"}
        disabled={action.busy || day.value.pending}
        onClick={() => action.run(wentUp)}
      >
        {t("route-went-up")}
      </Button>
      <ErrorNotice error={action.error} />
      <div class="fields">
        <Button icon="timer" href={timer}>
          {t("plan-to-timer")}
        </Button>
        <SharePlan
          size={{ ...size, frame, wait: Math.round(view.wait) }}
          steps={steps}
          seed={view.seed}
          visit={visit}
        />
      </div>
    </Disclosure>
  );
}
