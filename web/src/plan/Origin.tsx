// Where a timed visit starts from, as the searches for windows and for routes both ask.

import type { Standing } from "../engine/messages";
import { useTimedVisit } from "../game/timer/document";
import { t } from "../locales";
import { sessionState } from "../session";
import { ErrorNotice, SelectField } from "../ui";

export type Origin = Standing["origins"][number];

/** The origin in force, undefined until the engine has listed them, and its field. */
export function useOrigin(allowed: (origin: Origin) => boolean = () => true) {
  const { standing, behind, error } = useTimedVisit();
  const origins = standing?.origins.filter(allowed) ?? [];
  // A choice lapses when the options change, so that after a miss the best one leads again.
  const [chosen, choose] = sessionState<{ origin: Origin; among: string } | null>("timed-origin", null);
  const among = String(standing?.origins);
  const origin = origins.find((each) => each === chosen?.origin && among === chosen.among) ?? origins[0];
  const field = (
    <>
      <SelectField
        label={t("window-origin")}
        value={origin ?? "now"}
        options={origins.map((each) => [each, t("window-origin-kind", { kind: each })] as const)}
        hint={origins[0] === "save" ? t("window-origin-missed") : undefined}
        onChange={(next) => choose({ origin: next, among })}
      />
      <ErrorNotice error={error} />
    </>
  );
  return { origin: behind ? undefined : origin, anchor: standing?.anchor ?? null, field };
}
