import { LAST_FRAME } from "../engine/messages";
import { AIMS, isShop, NO_DETAILS, retarget, WINDOWS } from "../game/timer/target";
import { t } from "../locales";
import { Button, NumberField, Panel, Segmented } from "../ui";
import { PokemonSettings, type SettingsProps } from "./pokemon/parts";

export function Settings({ target, query, calibrations }: SettingsProps) {
  const { kind } = target;
  const { unit } = AIMS[kind];
  const last = unit === "second" ? 59 : LAST_FRAME;
  return (
    <Panel title={t("timer-target")}>
      <div class="fields">
        <NumberField
          label={t("timer-target-value", { what: unit })}
          hint={target.label && isShop(kind) && t("timer-target-fixed")}
          value={target.value}
          min={0}
          max={last}
          onChange={(value) => retarget({ [unit]: value, ...NO_DETAILS }, query)}
        />
        {target.length !== undefined && (
          <NumberField
            label={t("timer-window")}
            value={target.length}
            min={1}
            max={999}
            onChange={(length) => retarget({ length }, query)}
          />
        )}
      </div>
      {isShop(kind) && (
        <>
          <Segmented
            label={t("timer-from")}
            value={kind}
            options={[
              ["shop", t("timer-from-power")],
              ["running", t("timer-from-visit")],
            ]}
            onChange={(from) => retarget({ from: from === "running" ? from : null }, query)}
          />
          <Button icon="search" href={WINDOWS}>
            {t("timer-find-window")}
          </Button>
        </>
      )}
      {!isShop(kind) && <PokemonSettings {...{ target, query, calibrations }} />}
    </Panel>
  );
}
