import { useSearch } from "../engine/hooks";
import { LAST_FRAME, type RoutesView, type RouteView, SOONEST_FRAME } from "../engine/messages";
import { Ask } from "../game/Ask";
import { inLanguage } from "../game/inLanguage";
import { duration, GUARANTEE, timerAddress } from "../game/timer/target";
import { day, journal, sessionState } from "../session";
import {
  Button,
  counted,
  Disclosure,
  figure,
  Notice,
  NumberField,
  Page,
  SearchProgress,
  Tag,
  useFields,
} from "../ui";
import { Wants } from "./Goal";
import { useOrigin } from "./Origin";
import { PackList, SharePlan } from "./Share";
import { PLAN, usePlanSettings, useRestart } from "./settings";

const USUAL_RANGE = { first: SOONEST_FRAME, last: SOONEST_FRAME + 3600 };

/** The frames on which all the wanted cards come cheapest. */
export function Routes() {
  const plan = usePlanSettings();
  const { origin, field } = useOrigin((each) => each !== "running");
  const [range, setRange] = sessionState("routes-range", USUAL_RANGE);
  const wanting = plan.needed.some(Boolean);
  const search = useSearch("windows.routes");
  const { problem, watch } = useFields();
  const args = origin && !problem && { journal: journal(), settings: plan.settings, origin, ...range };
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
          {search.best && <Found found={search.best} finished={search.finished} />}
        </div>
      </div>
    </Page>
  );
}

function Found({ found, finished }: { found: RoutesView; finished: boolean }) {
  const { routes, proved, reason, question, visit } = found;
  if (!routes.length) {
    return finished ? (
      <Notice tone="warn" title={proved ? "No route." : "No route found."}>
        {inLanguage(reason) || "One may still exist. Try fewer cards, or fewer frames."}
      </Notice>
    ) : null;
  }
  return (
    <>
      <p>
        {proved ? <Tag tone="good">Proved best</Tag> : <Tag tone="warn">Best found</Tag>}{" "}
        {proved
          ? `No frame in this range is cheaper${question ? ", unless the answer below changes that" : ""}.`
          : "A cheaper route may exist."}{" "}
        These are for a {visit} visit.
      </p>
      {question && (
        <Ask
          key={question.text}
          question={question}
          why={`${GUARANTEE} If that is due, these routes change.`}
          disabled={day.value.pending}
        />
      )}
      <ol class="bare panel" aria-label="Routes">
        {routes.map((view, n) => (
          <li key={view.route.frame}>
            <Route view={view} visit={visit} open={n === 0} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Route({ view, visit, open }: { view: RouteView; visit: RoutesView["visit"]; open: boolean }) {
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
  return (
    <Disclosure
      open={open}
      summary={
        <>
          <strong>{when}</strong> · {what} {!view.sure && <Tag tone="warn">Not sure</Tag>}
        </>
      }
    >
      {!view.sure && <p class="small muted">It rests on a guarantee or a sold pack that is not known.</p>}
      <PackList steps={steps} />
      <div class="fields">
        <Button icon="timer" href={timer}>
          Send to the Timer
        </Button>
        <SharePlan heading={`${when}: ${what}`} steps={steps} seed={view.seed} visit={visit} />
      </div>
    </Disclosure>
  );
}
