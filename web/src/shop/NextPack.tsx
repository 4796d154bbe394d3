import { useState } from "preact/hooks";
import type { DayView } from "../engine/messages";
import { entryAddress, severalAddress } from "../game/addresses";
import { Box, hasOdds } from "../game/Box";
import { boosterName } from "../game/CardName";
import { useDetails } from "../game/details";
import { HowSure } from "../game/HowSure";
import { t } from "../locales";
import { day, useJournalCall } from "../session";
import { Button, Disclosure, ErrorNotice, Loading } from "../ui";
import { Outcome } from "./Outcome";
import { Settle } from "./Settle";
import { SoldSlots } from "./SoldSlots";
import css from "./shop.module.css";

/** One booster's box and its next pack, for each kind of slot. */
export function NextPack({ view, booster }: { view: DayView; booster: number }) {
  const [marking, setMarking] = useState(false);
  const inView = view.next.booster === booster;
  const asked = useJournalCall("shop.next_pack", inView ? null : { booster });
  const next = inView ? { ...asked, result: view.next } : asked;
  const slots = view.boxes[booster];
  const [opening, ...others] = next.result?.forecast?.openings ?? [];
  const count = next.result?.forecast?.count ?? 0;
  const stale = next.pending || day.value.pending;
  const shared = next.result && { next: next.result, slots, stale, unsure: !next.result.forecast?.certain };
  const [details] = useDetails();
  const unmarked = !!next.result?.ownership.includes("unknown");
  const soldOut = slots?.every((slot) => slot.sold);
  return (
    <section class={`panel stack ${css.nextPack}`} aria-label={t("shop-next")} aria-busy={stale}>
      <div class="row">
        <h2 class="grow">{boosterName(booster)}</h2>
        {next.result && (
          <HowSure certainty={next.result.certainty}>
            {(close) => <Settle view={view} booster={booster} unmarked={unmarked} onClose={close} />}
          </HowSure>
        )}
      </div>
      <Box large slots={slots} odds={hasOdds(slots)} hrefFor={(slot) => entryAddress(booster, slot)} />
      {slots?.some((slot) => slot.maybe_sold) && <p class="small muted">{t("shop-maybe-sold")}</p>}
      <ErrorNotice error={next.error} />
      {!shared && !next.error && <Loading>{t("shop-next-looking")}</Loading>}
      {shared && !opening && <p class="muted">{soldOut ? t("shop-sold-out") : t("shop-next-unknown")}</p>}
      {shared && opening && <Outcome {...shared} opening={opening} />}
      {details && shared && others.length > 0 && (
        <Disclosure summary={t("shop-others", { count: count - 1 })}>
          {others.map((other) => (
            <Outcome key={String(other.commons)} {...shared} opening={other} />
          ))}
          {count > others.length + 1 && <p class="small muted">{t("shop-only-likeliest")}</p>}
        </Disclosure>
      )}
      {opening && (
        <p class="small muted">
          {opening.choices.every((choice) => choice.slots.length)
            ? t("shop-if-other-cards")
            : t("shop-when-you-buy")}
        </p>
      )}
      <div class="fields">
        {!soldOut && <Button href={severalAddress(booster)}>{t("shop-several")}</Button>}
        <Button onClick={() => setMarking(true)}>{t("box-sold-slots")}</Button>
      </div>
      {marking && <SoldSlots from={booster} onClose={() => setMarking(false)} />}
    </section>
  );
}
