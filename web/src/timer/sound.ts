// Beeps on the Web Audio clock.
const PITCH = { countIn: 880, last: 1320, hum: 30 };
const BEEP_SECONDS = { countIn: 0.06, last: 0.2 };
const VOLUME = { beep: 0.5, hum: 0.001 };
const STALE_STAMP_MS = 500;

let audio: AudioContext | undefined;

/** Call this in a tap: browsers start audio only then. */
export function unlockAudio(): void {
  // Without this an iPhone's silent switch mutes Web Audio.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext({ latencyHint: "interactive" });
  audio.resume().catch(() => {});
}

/** An inaudible hum. After a long silence, speakers and earphones doze off and swallow the first beeps. */
export function keepAudioAwake(): () => void {
  if (!audio) return () => {};
  const { oscillator, gain } = voice(audio, PITCH.hum, VOLUME.hum);
  oscillator.start();
  return () => {
    oscillator.stop();
    gain.disconnect();
  };
}

/** Make beeps heard at these `performance.now()` times. Returns their undoing, or nothing if sound is off. */
export function scheduleBeeps(times: number[]): (() => void) | undefined {
  const context = audio;
  if (context?.state !== "running") return undefined;
  const offset = audioOffset(context);
  const gains = times.flatMap((at, n) => {
    const kind = n === times.length - 1 ? "last" : "countIn";
    const start = at / 1000 + offset;
    if (start < context.currentTime) return []; // A late beep would mislead.
    const { oscillator, gain } = voice(context, PITCH[kind], VOLUME.beep);
    gain.gain.setTargetAtTime(0, start + BEEP_SECONDS[kind], 0.005);
    oscillator.start(start);
    oscillator.stop(start + 2 * BEEP_SECONDS[kind]);
    return [gain];
  });
  return () => {
    for (const gain of gains) gain.disconnect();
  };
}

/** Seconds to add to a page time to get the audio time that leaves the speaker at that moment. */
function audioOffset(context: AudioContext): number {
  const now = performance.now();
  const { contextTime, performanceTime } = context.getOutputTimestamp?.() ?? {};
  if (contextTime && performanceTime && Math.abs(now - performanceTime) < STALE_STAMP_MS) {
    return contextTime - performanceTime / 1000;
  }
  return context.currentTime - (context.outputLatency || 0) - (context.baseLatency || 0) - now / 1000;
}

function voice(context: AudioContext, frequency: number, volume: number) {
  const oscillator = new OscillatorNode(context, { frequency });
  const gain = new GainNode(context, { gain: volume });
  oscillator.connect(gain).connect(context.destination);
  return { oscillator, gain };
}
