import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import {
  LAST_FRAME,
  TIMER_SETTING_RANGES,
  type TimerCalibrations,
  type TimerTarget,
} from "../engine/messages";
import { timerDocument } from "../game/timer/document";
import { CONSOLES, isShop, NO_DETAILS, retarget, type TimerKind, WINDOWS, WORDS } from "../game/timer/target";
import { Button, NumberField, Panel, Segmented } from "../ui";

const CALIBRATIONS: Partial<Record<TimerKind, [key: keyof TimerCalibrations, label: string][]>> = {
  gen3: [
    ["gen3", "Calibration (ms)"],
    ["lead_in", "Lead-in (ms)"],
  ],
  gen4: [
    ["gen4", "Calibrated delay"],
    ["gen4_second", "Calibrated second"],
  ],
  gen5: [["gen5", "Calibration (frames)"]],
};

interface SettingsProps {
  target: TimerTarget;
  query: URLSearchParams;
  calibrations: TimerCalibrations | undefined;
}

export function Settings({ target, query, calibrations }: SettingsProps) {
  const { kind } = target;
  const { unit } = WORDS[kind];
  const aim = (name: string) => (value: number) => retarget({ [name]: value, ...NO_DETAILS }, query);
  const last = unit === "second" ? 59 : LAST_FRAME;
  return (
    <Panel title="Target">
      <div class="fields">
        <NumberField
          label={`Target ${unit}`}
          hint={target.label && `Another ${unit} will not give this card.`}
          value={target.value}
          min={0}
          max={last}
          onChange={aim(unit)}
        />
        {target.length !== undefined && (
          <NumberField
            label="Window (frames)"
            value={target.length}
            min={1}
            max={999}
            onChange={(length) => retarget({ length }, query)}
          />
        )}
        {target.second !== undefined && (
          <NumberField
            label="Target second"
            value={target.second}
            min={0}
            max={59}
            onChange={aim("second")}
          />
        )}
      </div>
      {target.console && (
        <Segmented
          label="Console"
          value={target.console}
          options={CONSOLES}
          onChange={(console) => retarget({ console }, query)}
        />
      )}
      {isShop(kind) && (
        <>
          <Segmented
            label="Count from"
            value={kind}
            options={[
              ["shop", "Power-on"],
              ["running", "An earlier visit"],
            ]}
            onChange={(from) => retarget({ from: from === "running" ? from : null }, query)}
          />
          <Button icon="search" href={WINDOWS}>
            Find a window for a card
          </Button>
        </>
      )}
      {calibrations && CALIBRATIONS[kind] && (
        <div class="fields">
          {CALIBRATIONS[kind].map(([key, label]) => (
            <Setting key={key} name={key} label={label} value={calibrations[key] ?? 0} />
          ))}
        </div>
      )}
    </Panel>
  );
}

function Setting({ name, label, value }: { name: keyof TimerCalibrations; label: string; value: number }) {
  const [min, max] = TIMER_SETTING_RANGES[name];
  // `value` comes back from the engine, a moment behind the keys.
  const [typed, setTyped] = useState<number>();
  if (typed === value) setTyped(undefined);
  const change = async (number: number) => {
    setTyped(number);
    const [document, update] = timerDocument();
    const { calibrations, attempts } = await call("timer.adjust", { document, typed: { [name]: number } });
    await update((before) => ({ ...before, calibrations, attempts }), `the change to “${label}”`);
  };
  return <NumberField {...{ label, min, max }} value={typed ?? value} onChange={change} />;
}
