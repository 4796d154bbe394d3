// The steps after the next one. A laptop has room for them beside it.

import { useState } from "preact/hooks";
import type { AdviceView, DayView, PlanStepView } from "../engine/messages";
import { Box } from "../game/Box";
import { RarityMark } from "../game/CardName";
import { Expected } from "../game/PackRun";
import { t } from "../locales";
import { Button, Disclosure, Tag } from "../ui";
import css from "./plan.module.css";
import { Gain, Odds, runsOf, slotList, slotsOf } from "./runs";

const SHOWN = 4;
const SHOWN_ON_A_LAPTOP = 8;

export function onLaptop(): boolean {
  return matchMedia("(min-width: 900px) and (hover: hover)").matches;
}

export function Coming(props: { advice: AdviceView; view: DayView; collecting: boolean; together: boolean }) {
  const {
    advice: { steps, packs = 0 },
    view,
    collecting,
    together,
  } = props;
  const [all, showAll] = useState(false);
  const [next = [], ...rest] = runsOf(steps, together);
  const later = all ? rest : rest.slice(0, onLaptop() ? SHOWN_ON_A_LAPTOP : SHOWN);
  if (!later.length) return null;
  return (
    <ol class={`bare ${css.steps}`} aria-label={t("plan-coming-steps")}>
      {later.map((each) => (
        <Later key={`${each[0]?.booster} ${each[0]?.slot}`} run={each} view={view} collecting={collecting} />
      ))}
      {!all && packs > next.length + later.flat().length && (
        <li>
          <Button kind="quiet" icon="list" onClick={() => showAll(true)}>
            {t("plan-show-all", { count: packs })}
          </Button>
        </li>
      )}
    </ol>
  );
}

function Later({ run, view, collecting }: { run: PlanStepView[]; view: DayView; collecting: boolean }) {
  const { booster = 0, rarity = "C" } = run[0] ?? {};
  return (
    <li class={css.stepLater}>
      <Disclosure
        summary={
          <span class="row">
            <RarityMark rarity={rarity} />
            <span class="grow">
              {t("plan-later-slots", { booster, ...slotList(run) })}{" "}
              {run.some((step) => step.wanted.includes(true)) && <Tag>{t("plan-step-wanted")}</Tag>}
            </span>
            {collecting && <Gain steps={run} />}
          </span>
        }
      >
        <Box marked={slotsOf(run)} slots={view.boxes[booster]} />
        {run.map((step) => (
          <Expected key={step.slot} booster={booster} pack={step} />
        ))}
        <Odds steps={run} />
      </Disclosure>
    </li>
  );
}
