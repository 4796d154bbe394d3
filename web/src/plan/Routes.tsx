import { call } from "../engine/bridge";
import { useSearch } from "../engine/hooks";
import { LAST_FRAME, type RoutesView, type RouteView, SOONEST_FRAME } from "../engine/messages";
import { Ask } from "../game/Ask";
import { guaranteeWords } from "../game/NewSave";
import { duration, timerAddress } from "../game/timer/target";
import { identity, word } from "../locales";
import { day, journal, recordAs, sessionState } from "../session";
import {
  Button,
  counted,
  Disclosure,
  ErrorNotice,
  figure,
  Notice,
  NumberField,
  Page,
  SearchProgress,
  Tag,
  useAction,
  useFields,
} from "../ui";
import { go } from "../ui/router";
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
    <Page wide title="Routes" back={PLAN}>
      <div class="columns">
        <section class="panel stack" aria-label="Search">
          <Wants plan={plan} />
          {field}
          {watch(
            <div class="fields">
              {frameField("From frame", "first")}
              {frameField("To frame", "last")}
            </div>,
          )}
        </section>
        <div class="stack">
          <SearchProgress search={search} label="Searching frames…" />
          {!wanting && <p class="muted">Pick some cards to find the frame on which they come cheapest.</p>}
          {wanting && args && !search.finished && !search.running && !search.error && (
            <Button onClick={() => search.start(args)}>Search again</Button>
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
      why={`${guaranteeWords()} If it is due, the routes change.`}
      disabled={day.value.pending}
    />
  );
  if (!routes.length) {
    return finished ? (
      <>
        <Notice tone="warn" title={proved ? "No route." : "No route found."}>
          {word(reason) || "One may still exist. Try fewer cards, or fewer frames."}
        </Notice>
        {ask}
      </>
    ) : null;
  }
  return (
    <>
      <p>
        {proved ? <Tag tone="good">Proved best</Tag> : <Tag tone="warn">Best found</Tag>}{" "}
        {proved ? "No frame in this range is cheaper." : "A cheaper route may exist."} These are for a {visit}{" "}
        visit.
      </p>
      {ask}
      <ol class="bare panel" aria-label="Routes">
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
  const when = `Frame ${figure(frame)} (${duration(view.wait)})`;
  const what = `${counted(steps.length, "pack")}, ${figure(cost)} points`;
  const [first] = steps;
  const timer = timerAddress({
    game: "shop",
    frame,
    length: 1,
    visit,
    booster: first ? first.booster + 1 : null,
    slot: first?.slot ?? null,
    label: `Route: ${what}`,
  });
  const wentUp = async () => {
    const entries = await call("windows.went_up", { journal: journal(), origin, frame });
    await recordAs(`going up on frame ${figure(frame)}`, ...entries);
    go(PLAN);
  };
  return (
    <Disclosure
      open={open}
      summary={
        <>
          <strong>{when}</strong> · {what} {view.caveat && <Tag tone="warn">Not sure</Tag>}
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
        I went up on this frame
      </Button>
      <ErrorNotice error={action.error} />
      <div class="fields">
        <Button icon="timer" href={timer}>
          Send to the Timer
        </Button>
        <SharePlan heading={`${when}: ${what}`} steps={steps} seed={view.seed} visit={visit} />
      </div>
    </Disclosure>
  );
}
