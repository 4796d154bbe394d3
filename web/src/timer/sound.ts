// Beeps on the Web Audio clock.
const PITCH = { countIn: 880, last: 1320, hum: 30 };
const BEEP_SECONDS = { countIn: 0.06, last: 0.2 };
const VOLUME = { beep: 0.5, hum: 0.001 };
const STALE_STAMP_MS = 500;
const LONGEST_LATENCY = 0.5;

/**
 * Audio for one run. Call this in the tap on Start: browsers allow sound only then, and a context kept from
 * an earlier run can stay interrupted after a phone call or a spell in the background.
 */
export function openAudio(): AudioContext | undefined {
  // Without this an iPhone's silent switch mutes Web Audio.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  if (typeof AudioContext === "undefined") return undefined;
  const audio = new AudioContext({ latencyHint: "interactive" });
  // A refusal leaves it suspended, which the countdown reports.
  audio.resume().catch(() => {});
  // An inaudible hum. After a long silence, speakers and earphones doze off and swallow the first beeps.
  voice(audio, PITCH.hum, VOLUME.hum).oscillator.start();
  return audio;
}

/** Make beeps heard at these `performance.now()` times, the last one higher. False if any was too late. */
export function scheduleBeeps(audio: AudioContext, times: number[]): boolean {
  const offset = audioOffset(audio);
  // A late beep would mislead.
  const starts = times.map((at) => at / 1000 + offset).filter((start) => start >= audio.currentTime);
  for (const start of starts) {
    const kind = start === starts.at(-1) ? "last" : "countIn";
    const { oscillator, gain } = voice(audio, PITCH[kind], VOLUME.beep);
    gain.gain.setTargetAtTime(0, start + BEEP_SECONDS[kind], 0.005);
    oscillator.start(start);
    oscillator.stop(start + 2 * BEEP_SECONDS[kind]);
  }
  return starts.length === times.length;
}

/** Seconds to add to a page time to get the audio time that leaves the speaker at that moment. */
function audioOffset(audio: AudioContext): number {
  const [now, { currentTime }] = [performance.now(), audio];
  const { contextTime = 0, performanceTime = 0 } = audio.getOutputTimestamp?.() ?? {};
  // Up to Safari 17 the stamp is divided by the sample rate, so believe it only near the context's own time.
  const near = Math.abs(currentTime - contextTime) < Math.min(LONGEST_LATENCY, currentTime / 2);
  if (near && Math.abs(now - performanceTime) < STALE_STAMP_MS) return contextTime - performanceTime / 1000;
  return currentTime - (audio.outputLatency || 0) - (audio.baseLatency || 0) - now / 1000;
}

function voice(audio: AudioContext, frequency: number, volume: number) {
  const oscillator = new OscillatorNode(audio, { frequency });
  const gain = new GainNode(audio, { gain: volume });
  oscillator.connect(gain).connect(audio.destination);
  return { oscillator, gain };
}
