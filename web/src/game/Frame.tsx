import { t } from "../locales";
import type { Frame } from "./facts";

export const FRAMES: Frame[] = ["normal", "effect", "ritual", "fusion", "spell", "trap"];

/** A small card in the frame's colour, with a pattern of its own for those who cannot tell the colours apart. */
export function FrameMark({ frame }: { frame: Frame }) {
  return (
    <span class={`frame-mark frame-${frame}`} title={t("colour-and-kind", { colour: frame })} aria-hidden />
  );
}
