// The chance of meeting a duelist over the day, drawn above the game's time bar.

import { type Meeting, QUARTERS_OF_DAY, TIMES_OF_DAY, type Whereabouts } from "../../engine/messages";
import { figure, figureAs, percent, t } from "../../locales";
import { storyPoint } from "./parts";

const SYMBOLS: Record<(typeof QUARTERS_OF_DAY)[number], string> = {
  "rising sun": "M3 19h18M7 19a5 5 0 0110 0M12 10V3M9 6l3-3 3 3",
  sun: "M12 16a4 4 0 100-8 4 4 0 000 8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  "setting sun": "M3 19h18M7 19a5 5 0 0110 0M12 3v7M9 7l3 3 3-3",
  moon: "M19 15A8 8 0 019 4a8.5 8.5 0 1010 11z",
};

export function chanceWords(chance: number): string {
  return chance === 0 || chance === 1 ? figureAs({ style: "percent" }, chance) : percent(chance);
}

/** The best place and time in a sentence, and a chart for each city in which they appear. */
export function WhereAndWhen({ name, whereabouts }: { name: string; whereabouts: Whereabouts }) {
  const { stage, stages, meetings, best } = whereabouts;
  const point = storyPoint(stage);
  if (!best) {
    return (
      <p>
        {stages.length
          ? t("duelist-not-on-map", { name, ...point, count: stages.length, list: stages.map(figure) })
          : t("duelist-never-on-map", { name, ...point })}
      </p>
    );
  }
  const cities = [...new Set(meetings.map((meeting) => meeting.city))];
  return (
    <>
      <p>
        <b>
          {t("duelist-best-chance", {
            ...point,
            city: best.city,
            time: best.time,
            text: chanceWords(best.chance),
          })}
        </b>
      </p>
      {cities.map((city) => (
        <DayChart key={city} city={city} meetings={meetings.filter((meeting) => meeting.city === city)} />
      ))}
      {meetings.some(({ low, high }) => low !== high) && (
        <p class="small muted">{t("duelist-chart-range")}</p>
      )}
    </>
  );
}

function DayChart({ city, meetings }: { city: number; meetings: Meeting[] }) {
  return (
    <figure class="day-chart">
      <figcaption class="small muted">{t("duelist-chart", { city })}</figcaption>
      <ol class="bare figures" style={{ "--times": TIMES_OF_DAY }} aria-label={t("duelist-city", { city })}>
        {meetings.map(({ time, chance, low, high }) => (
          <li key={time} style={{ gridColumn: time + 1, "--chance": chance, "--low": low, "--high": high }}>
            <span class="unseen">
              {t(low === high ? "duelist-bar" : "duelist-bar-range", {
                time,
                text: chanceWords(chance),
                first: chanceWords(low),
                second: chanceWords(high),
              })}
            </span>
            <small aria-hidden="true">{chanceWords(chance).replace(/\D/g, "")}</small>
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
