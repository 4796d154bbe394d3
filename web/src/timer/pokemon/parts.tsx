// The parts of the Timer that only the Pokémon games have. Like the workbench, they are in English only.
import { useState } from "preact/hooks";
import { call } from "../../engine/bridge";
import {
  TIMER_SETTING_RANGES,
  type TimerCalibrations,
  type TimerRun,
  type TimerTarget,
} from "../../engine/messages";
import { timerDocument } from "../../game/timer/document";
import { gameIn, NO_DETAILS, retarget, type TimerKind } from "../../game/timer/target";
import { Button, counted, NumberField, Segmented } from "../../ui";
import { Distrust } from "../Dial";
import { targets } from "../state";
import { stepsAfter } from "./steps";

export const POKEMON_TITLE = "Pokémon timer";

const GAMES = [
  ["gen3", "Gen III"],
  ["gen4", "Gen IV"],
  ["gen5", "Gen V"],
] as const;

const CONSOLES = [
  ["gba", "GBA"],
  ["ds-gba", "In a DS"],
] as const;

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

export function GameChoice({ query }: { query: URLSearchParams }) {
  return (
    <Segmented
      label="Game"
      hideLabel
      value={gameIn(query)}
      options={GAMES}
      onChange={(game) => retarget({ game }, new URLSearchParams(targets()[0].queries[game]))}
    />
  );
}

/** An address in the link that leads back into the workbench, and nowhere else. */
export function workbenchLink(query: URLSearchParams, name: "check" | "back"): string | undefined {
  const address = query.get(name);
  return address?.startsWith("#/rng/") ? address : undefined;
}

/** With `offered`, the way to "What did I hit?" is on the screen already. */
export function WorkbenchLinks({ query, offered }: { query: URLSearchParams; offered: boolean }) {
  const [check, back] = [workbenchLink(query, "check"), workbenchLink(query, "back")];
  if (!check && !back) return null;
  return (
    <div class="fields">
      {check && !offered && (
        <Button kind="quiet" href={check}>
          What did I hit?
        </Button>
      )}
      {back && (
        <Button kind="quiet" href={back}>
          Back to the search
        </Button>
      )}
    </div>
  );
}

/** A run that has ended, and whose hit is not known yet. */
export function Unscored({ run, query }: { run: TimerRun; query: URLSearchParams }) {
  const check = workbenchLink(query, "check");
  if (run.doubt) return <Distrust doubt={run.doubt} />;
  return (
    <section class="panel stack" aria-label="Last attempt">
      <h2>The run is over</h2>
      {stepsAfter(run.target, query).map((step, n) => (
        <p key={n}>{step}</p>
      ))}
      <p>
        Not the one you wanted? {check ? "Find" : "Type below"} what you hit, and the timer corrects itself.
      </p>
      {check && (
        <Button kind="primary" icon="search" href={check}>
          What did I hit?
        </Button>
      )}
    </section>
  );
}

export interface SettingsProps {
  target: TimerTarget;
  query: URLSearchParams;
  calibrations: TimerCalibrations | undefined;
}

export function PokemonSettings({ target, query, calibrations }: SettingsProps) {
  return (
    <>
      {target.second !== undefined && (
        <NumberField
          label="Target second"
          value={target.second}
          min={0}
          max={59}
          onChange={(second) => retarget({ second, ...NO_DETAILS }, query)}
        />
      )}
      {target.console && (
        <Segmented
          label="Console"
          value={target.console}
          options={CONSOLES}
          onChange={(console) => retarget({ console }, query)}
        />
      )}
      {calibrations && (
        <div class="fields">
          {CALIBRATIONS[target.kind]?.map(([key, label]) => (
            <Setting key={key} name={key} label={label} value={calibrations[key] ?? 0} />
          ))}
        </div>
      )}
    </>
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

export const NO_ATTEMPTS = "None yet. Each one calibrates the timer.";

export function secondsOff(miss: number): string {
  return `${counted(Math.abs(miss), "second")} ${miss > 0 ? "late" : "early"}`;
}
