import { useEffect, useState } from "preact/hooks";
import { duration } from "../game/timer/target";
import { t } from "../locales";
import { Notice } from "../ui";
import { beepTimes, type Countdown } from "./clock";
import css from "./timer.module.css";

const FLASH_MS = 150;

/** The time left, a light for each beep, and what to do on the last. */
export function Dial({ countdown, press }: { countdown: Countdown; press: (phase: number) => string }) {
  const [, redraw] = useState(0);
  const now = performance.now();
  const { ends } = countdown;
  const showing = ends.findIndex((end) => now < end + FLASH_MS);
  const phase = showing < 0 ? ends.length - 1 : showing;
  const end = ends[phase] ?? now;
  useEffect(() => {
    if (showing < 0) return;
    let frame = requestAnimationFrame(function draw(time) {
      redraw(time);
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [showing < 0]);
  const beeps = beepTimes(end);
  const lit = beeps.some((at) => now >= at && now < at + FLASH_MS);
  return (
    <div class={`${css.dial} ${lit ? (now >= end ? css.last : css.lit) : ""}`}>
      <p role="status">
        <strong>{press(phase)}</strong>
      </p>
      <p role="timer" class={`${css.dialTime} figures`}>
        {now >= end ? t("timer-now") : duration(end - now)}
      </p>
      <div class={css.dialLights} aria-hidden="true">
        {beeps.map((at) => (
          <span key={at} class={now >= at ? css.on : ""} />
        ))}
      </div>
    </div>
  );
}

export function Distrust({ doubt }: { doubt: string | undefined }) {
  if (!doubt) return null;
  return (
    <Notice tone="error" title={t("timer-distrust")}>
      {t("timer-doubt", { kind: doubt })} {t("timer-not-counted-why")}
    </Notice>
  );
}

/** What this browser is failing to do for a run. */
export function Handicaps({ countdown: { silent, mayLock } }: { countdown: Countdown }) {
  return (
    <>
      {silent && <Notice tone="warn">{t("timer-silent")}</Notice>}
      {mayLock && <Notice tone="warn">{t("timer-may-lock")}</Notice>}
    </>
  );
}
