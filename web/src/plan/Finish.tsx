// "Finish my collection": what is missing, and about what it will cost.

import { useState } from "preact/hooks";
import type { Estimate, FinishView } from "../engine/messages";
import { boosterName, CardName } from "../game/CardName";
import { sayNewSave } from "../game/NewSave";
import { figure, t } from "../locales";
import { Button, Disclosure, Notice, Panel } from "../ui";
import css from "./plan.module.css";
import type { PlanSettings } from "./settings";
import { Trades } from "./Trades";
import { Ways } from "./Ways";

export function Finish({ finish, plan }: { finish: FinishView; plan: PlanSettings }) {
  const { missing, unmarked, locked, spares, estimate, blind } = finish;
  const count = missing.reduce((sum, [, positions]) => sum + positions.length, 0);
  const collecting = plan.settings.goal === "complete";
  const left = plan.settings.budget?.lasting ? plan.progress.result?.points_left : null;
  return (
    <>
      {unmarked > 0 && (
        <Notice
          tone="warn"
          title={t("plan-unmarked", { count: unmarked })}
          actions={
            <>
              <Button href="#/cards">{t("plan-mark-cards")}</Button>
              <Button onClick={sayNewSave}>{t("shop-no-packs-before")}</Button>
            </>
          }
        >
          {t("plan-unmarked-why")}
        </Notice>
      )}
      {estimate.packs > 0 && (
        <Panel
          title={t(unmarked ? "plan-to-go-at-most" : "plan-to-go", {
            count: collecting ? count : count + spares,
          })}
        >
          <table class={`${css.estimate} figures`}>
            <caption class="small muted">{t("plan-estimate", { count: collecting ? spares : 0 })}</caption>
            <thead>
              <tr>
                <td />
                <th scope="col">{t("plan-estimate-packs")}</th>
                <th scope="col">{t("plan-estimate-points")}</th>
                <th scope="col">{t("plan-estimate-days")}</th>
              </tr>
            </thead>
            <tbody>
              <Way name={t("plan-estimate-with")} figures={estimate} />
              <Way name={t("plan-estimate-without")} figures={blind} />
            </tbody>
          </table>
          {finish.trades && <p class="small muted">{t("plan-estimate-shop-only")}</p>}
          <Ways ways={finish.ways} settings={plan.settings} />
          {left != null && left < estimate.points && (
            <p class="small">{t("plan-estimate-short", { points: left })}</p>
          )}
          {count > 0 && (
            <Disclosure summary={t("plan-what-is-missing")}>
              {missing.map(([booster, positions]) => (
                <Missing key={booster} booster={booster} positions={positions} />
              ))}
            </Disclosure>
          )}
        </Panel>
      )}
      {locked > 0 && <Notice>{t("plan-left-out", { count: locked })}</Notice>}
      {finish.trades && <Trades plan={plan} />}
    </>
  );
}

function Way({ name, figures: { packs, points, days } }: { name: string; figures: Estimate }) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{figure(packs)}</td>
      <td>{figure(points)}</td>
      <td>{figure(days)}</td>
    </tr>
  );
}

/** The names are drawn only when asked for: there can be a thousand. */
function Missing({ booster, positions }: { booster: number; positions: readonly number[] }) {
  const [open, setOpen] = useState(false);
  return (
    <div class={css.missing}>
      <Button kind="quiet" pressed={open} onClick={() => setOpen(!open)}>
        <span class="grow">{boosterName(booster)}</span> {figure(positions.length)}
      </Button>
      {open && (
        <ul class="bare">
          {positions.map((position) => (
            <li key={position}>
              <CardName card={[booster, position]} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
