// The chance of meeting a duelist over the day, drawn above the game's time bar.
import { type Meeting, QUARTERS_OF_DAY, TIMES_OF_DAY, type Whereabouts } from "../../engine/messages";
import { percent } from "../../ui";
import { stageWords } from "./parts";

const STEPS = TIMES_OF_DAY / QUARTERS_OF_DAY.length;
const MOMENTS = ["as soon as", "a little after", "a good while after", "long after"];
const SYMBOLS: Record<(typeof QUARTERS_OF_DAY)[number], string> = {
  "rising sun": "M3 19h18M7 19a5 5 0 0110 0M12 10V3M9 6l3-3 3 3",
  sun: "M12 16a4 4 0 100-8 4 4 0 000 8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  "setting sun": "M3 19h18M7 19a5 5 0 0110 0M12 3v7M9 7l3 3 3-3",
  moon: "M19 15A8 8 0 019 4a8.5 8.5 0 1010 11z",
};

/** Where the marker stands on the game's bar. */
export function timeWords(time: number): string {
  return `${MOMENTS[time % STEPS]} the ${QUARTERS_OF_DAY[Math.floor(time / STEPS)]} shows`;
}

export function chanceWords(chance: number): string {
  return chance === 0 || chance === 1 ? `${chance * 100}%` : percent(chance);
}

/** The best place and time in a sentence, and a chart for each city in which they appear. */
export function WhereAndWhen({ name, whereabouts }: { name: string; whereabouts: Whereabouts }) {
  const { stage, stages, meetings, best } = whereabouts;
  if (!best) {
    return (
      <p>
        {name} is not on the map {stageWords(stage)}
        {stages.length
          ? `, only in ${stages.length > 1 ? "stages" : "stage"} ${stages.join(", ")}.`
          : ", or at any other."}
      </p>
    );
  }
  const cities = [...new Set(meetings.map((meeting) => meeting.city))];
  return (
    <>
      <p>
        Best chance {stageWords(stage)}: <b>city {best.city}</b>, <b>{timeWords(best.time)}</b> on the time
        bar ({chanceWords(best.chance)}).
      </p>
      {cities.map((city) => (
        <DayChart key={city} city={city} meetings={meetings.filter((meeting) => meeting.city === city)} />
      ))}
      {meetings.some(({ low, high }) => low !== high) && (
        <p class="small muted">
          The chance changes within this stage. A bar is the mean, and its line the range.
        </p>
      )}
    </>
  );
}

function DayChart({ city, meetings }: { city: number; meetings: Meeting[] }) {
  return (
    <figure class="day-chart">
      <figcaption class="small muted">City {city}: chance in %</figcaption>
      <ol class="bare figures" style={{ "--times": TIMES_OF_DAY }} aria-label={`City ${city}`}>
        {meetings.map(({ time, chance, low, high }) => (
          <li key={time} style={{ gridColumn: time + 1, "--chance": chance, "--low": low, "--high": high }}>
            <span class="unseen">{timeWords(time)}: </span>
            <small>{chanceWords(chance).replace("%", "")}</small>
            <span class="unseen">
              %{low !== high && `, from ${chanceWords(low)} to ${chanceWords(high)}`}
            </span>
            {low !== high && <span class="day-range" />}
          </li>
        ))}
      </ol>
      <div class="day-bar" aria-hidden="true">
        {QUARTERS_OF_DAY.map((quarter) => (
          <span key={quarter}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={SYMBOLS[quarter]} />
            </svg>
          </span>
        ))}
      </div>
    </figure>
  );
}
