// The KC Points that the player can spend. Packs come out of them as they are recorded.

import { useState } from "preact/hooks";
import { HIGHEST_BUDGET, type PlanDocument } from "../engine/messages";
import { say, t } from "../locales";
import { current, day, type Label } from "../session";
import { lengthOf } from "../session/session";
import { Button, Form, NumberField, Segmented, Sheet } from "../ui";
import { changePlan, planDocument } from "./planDocument";

const USUAL_POINTS = 3000;

interface PointsProps {
  left: number | null | undefined;
  onClose: () => unknown;
}

export default function PointsSheet(props: PointsProps) {
  return (
    <Sheet title={t("plan-points")} onClose={props.onClose}>
      <PointsForm {...props} />
    </Sheet>
  );
}

export function PointsForm({ left, onClose }: Partial<PointsProps>) {
  const [{ budget }] = planDocument();
  const [points, setPoints] = useState((budget?.lasting ? left : null) ?? budget?.points ?? USUAL_POINTS);
  const [lasting, setLasting] = useState(!budget || !!budget.lasting);
  const store = async (next: PlanDocument["budget"], label: Label) => {
    await changePlan({ budget: next }, label);
    onClose?.();
  };
  return (
    <Form
      onSave={() => store(budgetFromNow(points, lasting), say("action-plan-points"))}
      actions={
        budget && (
          <Button onClick={() => store(null, say("action-plan-no-points"))}>{t("plan-points-stop")}</Button>
        )
      }
    >
      <NumberField
        label={t("plan-points-field")}
        hint={t("plan-points-hint")}
        value={points}
        min={0}
        max={HIGHEST_BUDGET}
        onChange={setPoints}
      />
      <Segmented
        label={t("plan-points-span")}
        value={lasting ? "all" : "each"}
        options={[
          ["all", t("plan-points-all")],
          ["each", t("plan-points-daily")],
        ]}
        onChange={(span) => setLasting(span === "all")}
      />
    </Form>
  );
}

function budgetFromNow(points: number, lasting: boolean): PlanDocument["budget"] {
  const { view } = day.peek();
  return {
    points,
    lasting,
    entry: lengthOf(current()),
    day: view?.number ?? 1,
    sold: view?.sold.length ?? 0,
  };
}
