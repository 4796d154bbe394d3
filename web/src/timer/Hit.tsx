// Saying what a run hit: by typing it, or by a link from the workbench.

import { useEffect, useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { AttemptView, Offsets, TimerAnchor, TimerTarget } from "../engine/messages";
import { timerDocument } from "../game/timer/document";
import { AIMS, isShop, retarget } from "../game/timer/target";
import { say, t, word } from "../locales";
import { Button, Disclosure, ErrorNotice, Notice, readNumber, TextField, useAction } from "../ui";
import { offsetsIn } from "./pokemon/offsets";
import { TARGET_CAME } from "./pokemon/parts";
import css from "./timer.module.css";

type Reply = { attempt: AttemptView } | { hit: number; off: Offsets; objection: string };

/** Applies a `hit` in the address at once, and takes it out so that a reload does not apply it again. */
export function useHit(target: TimerTarget, query: URLSearchParams, anchor: TimerAnchor | null) {
  const [reply, setReply] = useState<Reply & { to: string }>();
  const action = useAction();
  const to = JSON.stringify(target);
  const give = (hit: number | undefined, off: Offsets = {}, insist = false) =>
    action.run(async () => {
      setReply(undefined);
      if (hit === undefined) throw new Error(t("timer-not-a-hit", { what: AIMS[target.kind].unit }));
      const [document, update] = timerDocument();
      const answer = await call("timer.typed_hit", {
        document,
        target,
        hit,
        anchor,
        now: Date.now(),
        insist,
        off,
      });
      const { document: after, attempt, objection } = answer;
      if (after)
        await update((before) => ({ ...before, attempts: after.attempts }), say("action-calibration"));
      setReply(attempt ? { to, attempt } : { to, hit, off, objection: word(objection) });
      scrollTo(0, 0);
    });
  const linked = query.get("hit");
  useEffect(() => {
    if (linked === null) return;
    retarget({ hit: null, off: null }, query);
    give(readNumber(linked), offsetsIn(query));
  }, [linked]);
  return {
    target,
    reply: reply?.to === to ? reply : undefined,
    give,
    dismiss: () => setReply(undefined),
    action,
  };
}

export type Hit = ReturnType<typeof useHit>;

/** What came of the hit last given. `attempts` are those still kept. */
export function HitReply({ hit, attempts }: { hit: Hit; attempts: AttemptView[] | undefined }) {
  const { reply, target } = hit;
  if (!reply) return null;
  if ("objection" in reply) {
    const actions = (
      <>
        <Button onClick={hit.dismiss}>{t("timer-objection-no")}</Button>
        <Button kind="quiet" onClick={() => hit.give(reply.hit, reply.off, true)}>
          {t("timer-objection-yes")}
        </Button>
      </>
    );
    return (
      <Notice tone="warn" title={t("timer-objection")} actions={actions}>
        {reply.objection} {t("timer-unchanged")}
      </Notice>
    );
  }
  const { attempt, wild, verdict } = reply.attempt;
  if (attempts?.[0]?.attempt.run.at !== attempt.run.at) return null;
  const said = t("timer-you-hit", { what: AIMS[target.kind].unit, number: attempt.hit });
  if (attempt.run.doubt) return <Notice title={said}>{t("timer-run-not-counted")}</Notice>;
  if (wild) return <Notice title={said}>{t("timer-set-aside-why")}</Notice>;
  return (
    <Notice tone={!verdict || verdict.came ? "good" : undefined} title={said}>
      {attempt.off && verdict?.advice && `${verdict.summary}. `}
      {verdict?.advice} {(!verdict || verdict.calibrates) && t("timer-calibrated")}
      {verdict?.came && TARGET_CAME}
    </Notice>
  );
}

/** Calibrate by hand. The shop needs this only when the frame was found elsewhere. */
export function HitField({ hit: { target, give, action } }: { hit: Hit }) {
  const [text, setText] = useState("");
  const number = readNumber(text);
  const valid = number !== undefined && number >= 0;
  const clearUnlessRetyped = () => setText((now) => (now === text ? "" : now));
  const submit = () => valid && !action.busy && give(number).then(clearUnlessRetyped);
  const field = (
    <div class={`row ${css.hit}`}>
      <div class="grow">
        <TextField
          label={t("timer-hit-field", { what: AIMS[target.kind].unit })}
          inputMode="numeric"
          value={text}
          error={text && !valid ? t("timer-hit-example") : undefined}
          onChange={setText}
          onEnter={submit}
        />
      </div>
      <Button disabled={!valid || action.busy} onClick={submit}>
        {t("timer-calibrate")}
      </Button>
    </div>
  );
  return (
    <>
      {isShop(target.kind) ? <Disclosure summary={t("timer-type-hit")}>{field}</Disclosure> : field}
      <ErrorNotice error={action.error} />
    </>
  );
}
