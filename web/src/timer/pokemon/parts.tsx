// The parts of the Timer that only the Pokémon games have. Like the workbench, they are in English only.
import { useState } from "preact/hooks";
import { call } from "../../engine/bridge";
import {
  ANY_GAME,
  TIMER_SETTING_RANGES,
  type TimerCalibrations,
  type TimerRun,
  type TimerTarget,
} from "../../engine/messages";
import { timerDocument } from "../../game/timer/document";
import { pokemonDocument, withSaved } from "../../game/timer/pokemon";
import { gameIn, NO_DETAILS, readTarget, retarget, type TimerKind } from "../../game/timer/target";
import { Button, NumberField, Segmented } from "../../ui";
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
    ["gen4_clock", "Clock shift (ms)"],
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

/** The Timer's console and the workbench's "Played on" are one setting, so no link can switch it back. */
function keepConsole(query: URLSearchParams, hardware = readTarget(query).console): void {
  const [{ games }, save] = pokemonDocument();
  // Addresses without a cartridge may still name it in their check.
  const game = query.get("cartridge") ?? query.get("check")?.match(/[?&]game=(\w+)/)?.[1] ?? ANY_GAME;
  if (!hardware || hardware === (games[game]?.hardware ?? games[ANY_GAME]?.hardware ?? "gba")) return;
  save((before) => withSaved(before, game, { hardware }), "the change to Played on");
}

/** With `offered`, the way to "What did I hit?" is on the screen already. */
export function WorkbenchLinks({ query, offered }: { query: URLSearchParams; offered: boolean }) {
  const [check, back] = [workbenchLink(query, "check"), workbenchLink(query, "back")];
  if (!check && !back) return null;
  return (
    <div class="fields">
      {check && !offered && (
        <Button kind="quiet" href={check} onClick={() => keepConsole(query)}>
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
        <Button kind="primary" icon="search" href={check} onClick={() => keepConsole(query)}>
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
        <>
          <p class="small muted">A frame here is an advance in the workbench.</p>
          <Segmented
            label="Console"
            value={target.console}
            options={CONSOLES}
            onChange={(console) => {
              keepConsole(query, console);
              retarget({ console }, query);
            }}
          />
        </>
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
export const TARGET_CAME = "That is your target. Nothing needs to change.";
