import { t } from "../locales";
import type { Frame } from "./facts";

export const FRAME_WORDS: Record<Frame, { word: string; colour: string }> = {
  normal: { word: "Normal", colour: "yellow" },
  effect: { word: "Effect", colour: "orange" },
  ritual: { word: "Ritual", colour: "blue" },
  fusion: { word: "Fusion", colour: "violet" },
  spell: { word: "Spell", colour: "green" },
  trap: { word: "Trap", colour: "pink" },
};
export const FRAMES = Object.keys(FRAME_WORDS) as Frame[];

/** A small card in the frame's colour, with a pattern of its own for those who cannot tell the colours apart. */
export function FrameMark({ frame }: { frame: Frame }) {
  return (
    <span class={`frame-mark frame-${frame}`} title={t("colour-and-kind", { colour: frame })} aria-hidden />
  );
}
