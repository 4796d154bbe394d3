// A plan or a route as text and as a link, and the page that such a link opens.
import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { Pack } from "../engine/messages";
import { boosterName, cardName, PackCards, RARITY_WORDS, RarityMark } from "../game/CardName";
import { numberIn } from "../game/purchase";
import { timerAddress } from "../game/timer/target";
import { table } from "../session";
import { Button, CopyText, ErrorNotice, Loading, Notice, Page, Sheet } from "../ui";
import { PLAN } from "./settings";

const LONGEST_HEADING = 120;

interface Shared {
  heading: string;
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
        Copy or share
      </Button>
      {open && (
        <Sheet title="Copy or share" onClose={() => setOpen(false)}>
          <Ways {...props} />
        </Sheet>
      )}
    </>
  );
}

function Ways({ heading, steps, seed = null, visit = null }: Shared) {
  const packs = steps.map(({ booster, slot, cards }): [number, number | null, number[]] => [
    booster,
    slot,
    cards,
  ]);
  const written = useCall("share.write", { packs });
  const lines = steps.map(
    (step, n) =>
      `${n + 1}. ${purchase(step)}: ${step.cards.map((at) => cardName([step.booster, at])).join("; ")}`,
  );
  const query = new URLSearchParams({
    table: table().id,
    heading,
    ...(seed !== null && visit && { seed: String(seed), visit }),
    packs: written.result ?? "",
  });
  return (
    <>
      <CopyText
        label="As text"
        text={[heading, startLine(seed, visit), ...lines].filter(Boolean).join("\n")}
      />
      <ErrorNotice error={written.error} />
      {written.result && (
        <CopyText label="As a link" text={new URL(`${PLAN}/shared?${query}`, location.href).href} />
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
    <Page title="A shared plan" back={PLAN}>
      <ErrorNotice error={error} />
      {!steps && !error && <Loading />}
      {steps && first && (
        <section class="panel stack" aria-label="Shared plan">
          <h2>{query.get("heading")?.slice(0, LONGEST_HEADING) || "Packs to buy"}</h2>
          <Notice>
            {start || "It holds only on the visit that it was made for."} With another collection, the
            guarantee can change the cards. Nothing here is recorded.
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
              Send to the Timer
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
    <ol class="bare stack" aria-label="Packs">
      {steps.map((step, n) => (
        <li key={n}>
          <p>
            <strong>
              {n + 1}. {purchase(step)}
            </strong>{" "}
            <RarityMark rarity={step.rarity} />
          </p>
          <PackCards booster={step.booster} cards={step.cards} />
        </li>
      ))}
    </ol>
  );
}

function purchase({ booster, slot, rarity }: Pack): string {
  return `${boosterName(booster)}, ${slot ? `slot ${slot}` : `any ${RARITY_WORDS[rarity]} pack`}`;
}

function startLine(seed: number | null, visit: Shared["visit"]): string {
  return seed !== null && visit ? `For a ${visit} visit with seed ${seed}.` : "";
}
