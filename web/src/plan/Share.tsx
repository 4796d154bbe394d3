// A plan or a route as text and as a link, and the page that such a link opens.

import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { Pack } from "../engine/messages";
import { PackCards, RarityMark } from "../game/CardName";
import { numberIn } from "../game/purchase";
import { duration, timerAddress } from "../game/timer/target";
import { t } from "../locales";
import { table } from "../session";
import { Button, CopyText, ErrorNotice, Loading, Notice, Page, Sheet } from "../ui";
import { PLAN } from "./settings";

const LONGEST_HEADING = 120;

/** What a heading says. A link holds these figures, so that each reader has it in their own language. */
interface Size {
  count: number;
  points: number;
  /** A route's, with the milliseconds until it comes. */
  frame?: number;
  wait?: number;
}

interface Shared {
  size: Size;
  steps: Pack[];
  /** The visit that the steps start from the beginning of, if they do. */
  seed?: number | null;
  visit?: "first" | "later" | null;
}

export function SharePlan(props: Shared) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="share" onClick={() => setOpen(true)}>
        {t("plan-share")}
      </Button>
      {open && (
        <Sheet title={t("plan-share")} onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Sheet>
      )}
    </>
  );
}

function Ways({ size, steps, seed = null, visit = null }: Shared) {
  const packs = steps.map(({ booster, slot, cards }): [number, number | null, number[]] => [
    booster,
    slot,
    cards,
  ]);
  const written = useCall("share.write", { packs });
  const lines = steps.map((step, n) =>
    t("plan-share-line", {
      ...purchase(step, n),
      cards: step.cards.map((at) => [step.booster, at] as const),
    }),
  );
  const query = new URLSearchParams({
    table: table().id,
    ...Object.fromEntries(Object.entries(size).map(([name, value]) => [name, String(value)])),
    ...(seed !== null && visit && { seed: String(seed), visit }),
    packs: written.result ?? "",
  });
  return (
    <>
      <CopyText
        label={t("plan-share-text")}
        text={[headingOf(size), startLine(seed, visit), ...lines].filter(Boolean).join("\n")}
      />
      <ErrorNotice error={written.error} />
      {written.result && (
        <CopyText
          label={t("plan-share-link")}
          text={new URL(`${PLAN}/shared?${query}`, location.href).href}
        />
      )}
    </>
  );
}

/** What a shared link shows. It records nothing. */
export function SharedPlan({ query }: { query: URLSearchParams }) {
  const args = { table: table().id, made_with: query.get("table") ?? "", text: query.get("packs") ?? "" };
  const { result: steps, error } = useCall("share.read", args);
  const visit = (["first", "later"] as const).find((kind) => kind === query.get("visit")) ?? null;
  const seed = numberIn(query, "seed") ?? -1;
  const start = seed >= 0 && startLine(seed, visit);
  const [first] = steps ?? [];
  return (
    <Page title={t("plan-shared-title")} back={PLAN}>
      <ErrorNotice error={error} />
      {!steps && !error && <Loading />}
      {steps && first && (
        <section class="panel stack" aria-label={t("plan-shared")}>
          <h2>{headingIn(query)}</h2>
          <Notice>
            {start || t("plan-shared-one-visit")} {t("plan-shared-caveat")}
          </Notice>
          <PackList steps={steps} />
          {start && (
            <Button
              icon="timer"
              href={timerAddress({
                game: "shop",
                frame: seed,
                visit,
                booster: first.booster + 1,
                slot: first.slot,
              })}
            >
              {t("plan-to-timer")}
            </Button>
          )}
        </section>
      )}
    </Page>
  );
}

/** Packs to buy in order, each with its cards. */
export function PackList({ steps }: { steps: Pack[] }) {
  return (
    <ol class="bare stack" aria-label={t("plan-shared-packs")}>
      {steps.map((step, n) => (
        <li key={n}>
          <p>
            <strong>{t("plan-share-pack", purchase(step, n))}</strong> <RarityMark rarity={step.rarity} />
          </p>
          <PackCards booster={step.booster} cards={step.cards} />
        </li>
      ))}
    </ol>
  );
}

function purchase({ booster, slot, rarity }: Pack, place: number) {
  return { number: place + 1, booster, slot: slot ?? 0, rarity };
}

function headingOf({ frame, wait = 0, ...size }: Size): string {
  return frame === undefined
    ? t("plan-size", size)
    : t("route-heading", { ...size, frame, text: duration(wait) });
}

function headingIn(query: URLSearchParams): string {
  const [count = -1, points = -1, frame, wait] = ["count", "points", "frame", "wait"].map((name) =>
    numberIn(query, name),
  );
  if (![count, points, frame, wait].includes(-1)) return headingOf({ count, points, frame, wait });
  // An older link holds its heading as text.
  return query.get("heading")?.slice(0, LONGEST_HEADING) || t("plan-shared-heading");
}

function startLine(seed: number | null, visit: Shared["visit"]): string {
  return seed !== null && visit ? t("plan-share-start", { kind: visit, seed }) : "";
}
