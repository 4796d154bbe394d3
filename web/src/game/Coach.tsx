import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import { CHAPTERS, type Lesson } from "../engine/messages";
import { rich, t } from "../locales";
import { current, sessionState, useWishes } from "../session";
import { leaveScratch } from "../session/session";
import { Button } from "../ui";
import { goFromHere } from "../ui/router";
import { HOME } from "./addresses";
import { CardName } from "./CardName";
import { DsFrame, PretendDs, pretendGame } from "./PretendDs";
import { PLAN } from "./planDocument";
import type { Purchase } from "./purchase";

/** A short run, so that nobody waits long for their first beep. */
const TIMER = "#/timer?game=shop&frame=900";

interface CoachProps {
  at: "shop" | "plan" | "timer";
  /** In the Shop: the booster whose box is open. */
  booster?: number;
  /** On the Plan tab: the pack to buy next. */
  buying?: Purchase;
  /** On the Timer: whether a run is counting down. */
  running?: boolean;
}

/** In practice, what to do next and what the DS would be showing. Otherwise nothing. */
export function Coach(props: CoachProps) {
  const { at, booster, buying, running } = props;
  if (!pretendGame()) return null;
  return (
    <>
      {current().kind === "practice" && <Advice {...props} />}
      {running ? (
        <DsFrame title={t("pretend-before-counter")} />
      ) : buying ? (
        <Buying key={`${buying.booster} ${buying.slot}`} {...buying} />
      ) : (
        <PretendDs key={at} booster={booster} />
      )}
    </>
  );
}

/** The plan's next pack stays shut until it is bought, as it would in the game. */
function Buying({ booster, slot }: Purchase) {
  const [bought, setBought] = useState(false);
  return (
    <PretendDs booster={booster} slots={bought ? [slot] : []}>
      <Button icon="console" onClick={() => setBought(true)}>
        {slot === null ? t("pretend-take-any") : t("pretend-take", { slot })}
      </Button>
    </PretendDs>
  );
}

function Advice(props: CoachProps) {
  const game = pretendGame();
  const wishes = useWishes();
  const [skipped, setSkipped] = sessionState("lessons-skipped", 0);
  const { result: lesson } = useCall("practice.coach", game ? { game, wished: wishes.cards, skipped } : null);
  if (!lesson) return null;
  const { text, action } = words(lesson, props, wishes);
  return (
    <section class="coach" aria-label={t("coach")}>
      <div class="row">
        <h2 class="grow">
          {lesson.task === "done"
            ? t("coach-done")
            : t("coach-lesson", { number: lesson.chapter, count: CHAPTERS })}
        </h2>
        {lesson.task !== "done" && (
          <Button kind="quiet" label={t("coach-skip-lesson")} onClick={() => setSkipped(lesson.chapter)}>
            {t("coach-skip")}
          </Button>
        )}
      </div>
      <p role="status">{text}</p>
      {action}
    </section>
  );
}

interface Words {
  text: ComponentChildren;
  action?: ComponentChildren;
}

function words({ task, card }: Lesson, props: CoachProps, wishes: ReturnType<typeof useWishes>): Words {
  const { at, booster, buying, running } = props;
  const go = goFromHere();
  const toShop = at !== "shop" && <Button href={HOME}>{t("coach-open-shop")}</Button>;
  const named = card && { card: <CardName card={card} /> };
  switch (task) {
    case "go-up":
      return {
        text: t("coach-go-up"),
        action: toShop,
      };
    case "first-pack":
      return {
        text: booster === undefined ? t("coach-choose-booster") : t("coach-choose-slot"),
        action: toShop,
      };
    case "second-pack":
      return {
        text: t("coach-second-pack"),
        action: toShop,
      };
    case "want": {
      const want = async () => {
        if (card) await wishes.set(card, true);
        go(PLAN);
      };
      return {
        text: named && rich("coach-want", named),
        action: <Button onClick={want}>{t("coach-plan-for-card")}</Button>,
      };
    }
    case "plan":
      return {
        text: buying ? t("coach-take-pack") : named && rich("coach-follow-plan", named),
        action: at !== "plan" && <Button href={PLAN}>{t("coach-open-plan")}</Button>,
      };
    case "timer":
      return {
        text: at !== "timer" ? t("coach-timer") : running ? t("coach-timer-running") : t("coach-timer-start"),
        action: at !== "timer" && <Button href={TIMER}>{t("coach-open-timer")}</Button>,
      };
    case "done": {
      const leave = () => {
        go(HOME);
        leaveScratch();
      };
      return {
        text: t("coach-done-next"),
        action: <Button onClick={leave}>{t("go-to-own-day")}</Button>,
      };
    }
  }
}
