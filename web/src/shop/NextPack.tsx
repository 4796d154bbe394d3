import { useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { DayView } from "../engine/messages";
import { entryAddress, severalAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { day, journal } from "../session";
import { Button, Disclosure, ErrorNotice, Loading } from "../ui";
import { Guarantee } from "./Guarantee";
import { Outcome } from "./Outcome";
import { SoldSlots } from "./SoldSlots";

/** One booster's box and its next pack, for each kind of slot. */
export function NextPack({ view, booster }: { view: DayView; booster: number }) {
  const [marking, setMarking] = useState(false);
  const inView = view.next.booster === booster;
  const asked = useCall("shop.next_pack", inView ? null : { journal: journal(), booster });
  const next = inView ? { ...asked, result: view.next } : asked;
  const slots = view.boxes[booster];
  const [opening, ...others] = next.result?.forecast?.openings ?? [];
  const count = next.result?.forecast?.count ?? 0;
  const stale = next.pending || day.value.pending;
  const shared = next.result && { next: next.result, slots, stale, unsure: !next.result.forecast?.certain };
  const soldOut = slots?.every((slot) => slot.sold);
  return (
    <section class="panel stack next-pack" aria-label="Next pack" aria-busy={stale}>
      <div class="row">
        <h2 class="grow">{boosterName(booster)}</h2>
        <span class="to-boxes">
          <Button kind="quiet" onClick={() => document.querySelector(".all-boxes")?.scrollIntoView()}>
            All boxes ↓
          </Button>
        </span>
      </div>
      <Box large slots={slots} odds={hasOdds(slots)} hrefFor={(slot) => entryAddress(booster, slot)} />
      {slots?.some((slot) => slot.maybe_sold) && (
        <p class="small muted">A slot marked ✓? may be sold already.</p>
      )}
      <ErrorNotice error={next.error} />
      {!shared && !next.error && <Loading>Looking ahead…</Loading>}
      {shared && !opening && (
        <p class="muted">
          {soldOut
            ? "Sold out for today. Choose another booster."
            : "Too many possibilities to forecast. Tap the next slot you buy, and enter its cards."}
        </p>
      )}
      {shared && opening && <Outcome {...shared} opening={opening} />}
      {opening?.choices.some(({ endings }) => endings.length > 1) && (
        <Guarantee view={view} disabled={stale} />
      )}
      {shared && others.length > 0 && (
        <Disclosure summary={count === 2 ? "The other possibility" : `${count - 1} other possibilities`}>
          {others.map((other) => (
            <Outcome key={String(other.commons)} {...shared} opening={other} />
          ))}
          {count > others.length + 1 && <p class="small muted">Only the likeliest are listed.</p>}
        </Disclosure>
      )}
      {opening && (
        <p class="small muted">
          {opening.choices.every((choice) => choice.slots.length)
            ? "Got other cards? Tap that slot in the box and enter them."
            : "When you buy, tap that slot in the box."}
        </p>
      )}
      <div class="fields">
        {!soldOut && <Button href={severalAddress(booster)}>Several packs</Button>}
        <Button onClick={() => setMarking(true)}>Sold slots</Button>
      </div>
      {marking && <SoldSlots from={booster} onClose={() => setMarking(false)} />}
    </section>
  );
}
