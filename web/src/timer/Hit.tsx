// Saying what a run hit: by typing it, or by a link from the workbench.
import { useEffect, useState } from "preact/hooks";
import { call } from "../engine/bridge";
import type { AttemptView, TimerAnchor, TimerTarget } from "../engine/messages";
import { timerDocument } from "../game/timer/document";
import { isShop, retarget, WORDS } from "../game/timer/target";
import { word } from "../locales";
import { Button, Disclosure, ErrorNotice, figure, Notice, readNumber, TextField, useAction } from "../ui";
import css from "./timer.module.css";

const NOT_A_NUMBER = "A whole number, such as 1004.";

type Reply = { attempt: AttemptView } | { hit: number; objection: string };

/** Applies a `hit` in the address at once, and takes it out so that a reload does not apply it again. */
export function useHit(target: TimerTarget, query: URLSearchParams, anchor: TimerAnchor | null) {
  const [reply, setReply] = useState<Reply & { to: string }>();
  const action = useAction();
  const to = JSON.stringify(target);
  const give = (hit: number | undefined, insist = false) =>
    action.run(async () => {
      setReply(undefined);
      if (hit === undefined) throw new Error(`That is not a ${WORDS[target.kind].unit}. ${NOT_A_NUMBER}`);
      const [document, update] = timerDocument();
      const answer = await call("timer.typed_hit", {
        document,
        target,
        hit,
        anchor,
        now: Date.now(),
        insist,
      });
      const { document: after, attempt, objection } = answer;
      if (after) await update((before) => ({ ...before, attempts: after.attempts }), "the calibration");
      setReply(attempt ? { to, attempt } : { to, hit, objection: word(objection) });
      scrollTo(0, 0);
    });
  const linked = query.get("hit");
  useEffect(() => {
    if (linked === null) return;
    retarget({ hit: null }, query);
    give(readNumber(linked));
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
        <Button onClick={hit.dismiss}>No, leave it</Button>
        <Button kind="quiet" onClick={() => hit.give(reply.hit, true)}>
          Yes, I hit that
        </Button>
      </>
    );
    return (
      <Notice tone="warn" title="Is that right?" actions={actions}>
        {reply.objection} The calibration has not changed.
      </Notice>
    );
  }
  const { attempt, wild } = reply.attempt;
  if (attempts?.[0]?.attempt.run.at !== attempt.run.at) return null;
  const said = `You hit ${WORDS[target.kind].unit} ${figure(attempt.hit)}.`;
  if (attempt.run.doubt)
    return <Notice title={said}>That run could not be trusted, so it does not count.</Notice>;
  if (wild) return <Notice title={said}>{SET_ASIDE}</Notice>;
  return (
    <Notice tone="good" title={said}>
      Calibrated for the next run.
    </Notice>
  );
}

export const SET_ASIDE =
  "That is far from your usual, so the calibration stays unless the next attempt agrees.";

/** Calibrate by hand. The shop needs this only when the frame was found elsewhere. */
export function HitField({ hit: { target, give, action } }: { hit: Hit }) {
  const [text, setText] = useState("");
  const number = readNumber(text);
  const valid = number !== undefined && number >= 0;
  const submit = () => valid && !action.busy && give(number).then(() => setText(""));
  const field = (
    <div class={`row ${css.hit}`}>
      <div class="grow">
        <TextField
          label={`The ${WORDS[target.kind].unit} you hit`}
          inputMode="numeric"
          value={text}
          error={text && !valid ? NOT_A_NUMBER : undefined}
          onChange={setText}
          onEnter={submit}
        />
      </div>
      <Button disabled={!valid || action.busy} onClick={submit}>
        Calibrate
      </Button>
    </div>
  );
  return (
    <>
      {isShop(target.kind) ? <Disclosure summary="Type the frame you hit">{field}</Disclosure> : field}
      <ErrorNotice error={action.error} />
    </>
  );
}
