import { useState } from "preact/hooks";
import type { TimerCalibrations, TimerTarget } from "../engine/messages";
import { useTimerDocument } from "../game/timer/document";
import { CONSOLES, isShop, LAST_FRAME, retarget, WORDS } from "../game/timer/target";
import { Button, Disclosure, NumberField, Panel, Segmented, TextField } from "../ui";

const LARGEST = 600_000;
const CALIBRATIONS: Record<
  string,
  [key: keyof TimerCalibrations, label: string, min: number, max: number][]
> = {
  gen3: [
    ["gen3", "Calibration (ms)", -LARGEST, LARGEST],
    ["lead_in", "Lead-in (ms)", 0, 60_000],
  ],
  gen4: [
    ["gen4", "Calibrated delay", -LARGEST, LARGEST],
    ["gen4_second", "Calibrated second", 0, 59],
  ],
  gen5: [["gen5", "Calibration (frames)", -LARGEST, LARGEST]],
};

interface SettingsProps {
  target: TimerTarget;
  query: URLSearchParams;
  calibrations: TimerCalibrations | undefined;
}

export function Settings({ target, query, calibrations }: SettingsProps) {
  const [, update] = useTimerDocument();
  const { kind } = target;
  const { unit } = WORDS[kind];
  // What a link said of its target is not true of another.
  const aim = (name: string) => (value: number) =>
    retarget({ [name]: value, label: null, booster: null, slot: null, visit: null, hit: null }, query);
  const last = unit === "second" ? 59 : LAST_FRAME;
  return (
    <Panel title="Target">
      <div class="fields">
        <NumberField label={`Target ${unit}`} value={target.value} min={0} max={last} onChange={aim(unit)} />
        {target.length !== undefined && (
          <NumberField
            label="Window (frames)"
            value={target.length}
            min={1}
            max={999}
            onChange={aim("length")}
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
          <Button icon="search" href="#/plan/frames">
            Find a window for a card
          </Button>
        </>
      )}
      {calibrations && CALIBRATIONS[kind] && (
        <div class="fields">
          {CALIBRATIONS[kind].map(([key, label, min, max]) => (
            <NumberField
              key={key}
              {...{ label, min, max }}
              value={calibrations[key] ?? 0}
              onChange={(value) =>
                update((d) => ({ ...d, calibrations: { ...d.calibrations, [key]: value } }))
              }
            />
          ))}
        </div>
      )}
    </Panel>
  );
}

interface HitProps {
  target: TimerTarget;
  offered: string | null;
  disabled: boolean;
  onHit: (hit: number) => Promise<unknown>;
}

/** Calibrate by hand. The shop needs this only when the seed was found elsewhere. */
export function HitField({ target, offered, disabled, onHit }: HitProps) {
  const [text, setText] = useState(offered ?? "");
  const { unit } = WORDS[target.kind];
  const valid = /^\s*\d{1,9}\s*$/.test(text);
  const submit = () => valid && !disabled && onHit(Number(text)).then(() => setText(""));
  const field = (
    <div class="row hit">
      <div class="grow">
        <TextField
          label={`The ${unit} you hit`}
          inputMode="numeric"
          value={text}
          error={text && !valid ? "A whole number, such as 1004." : undefined}
          onChange={setText}
          onEnter={submit}
        />
      </div>
      <Button disabled={!valid || disabled} onClick={submit}>
        Calibrate
      </Button>
    </div>
  );
  if (!isShop(target.kind) || offered) return field;
  return <Disclosure summary="Type the frame you hit">{field}</Disclosure>;
}
