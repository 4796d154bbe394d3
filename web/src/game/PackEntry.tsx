import { useRef, useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import { type PackEntry as Entered, type Hints, PACK_SIZE } from "../engine/messages";
import type { Rarity } from "../engine/types";
import { t } from "../locales";
import { useBusy } from "../offline";
import { journal, practising } from "../session";
import { Button, Disclosure, ErrorNotice, Icon, useAction } from "../ui";
import { CardName, RARITIES, RarityMark } from "./CardName";
import { CardTaps } from "./CardTaps";
import { useDetails } from "./details";
import { draftFor, type SeenCard, setDraft } from "./draft";
import { PretendDs } from "./PretendDs";
import type { Purchase } from "./purchase";
import { Tray } from "./Tray";

interface PackEntryProps {
  /** The booster and slot that the entry was opened for. Its draft says where the pack is from now. */
  opened: Purchase;
  /** The pack is the next of several, from one of these slots. */
  among?: readonly number[];
  /** The player wants to name another slot or booster. */
  onMove?: () => unknown;
  /** Put the pack in the journal. If it rejects, the reason is shown and the draft stays. */
  store: (pack: Entered) => Promise<unknown>;
  onStored: () => unknown;
}

/** Tap in one pack's cards. It takes taps before Python is up; hints follow when they can. */
export function PackEntry({ opened, among, onMove, store, onStored }: PackEntryProps) {
  const { booster, cards, ...draft } = draftFor(opened);
  const slot = among ? null : draft.slot;
  const storing = useRef(false);
  const [saving, setSaving] = useState<SeenCard[]>();
  const action = useAction();
  const hint = useCall("shop.hint", saving ? null : { journal: journal(), booster, slot, cards });
  const hints = hint.pending ? undefined : hint.result;
  const [firstOffer] = hints?.offers ?? [];
  // The guarantee changes only the last card, so the four before it need not be tapped one by one.
  const start = firstOffer?.slice(0, -1) ?? [];
  const sameStart = hints?.offers.every((offer) => String(offer.slice(0, -1)) === String(start));
  useBusy(true);

  const finish = (pack: SeenCard[], rarity?: Rarity) =>
    storing.current ||
    action.run(async () => {
      storing.current = true;
      setSaving(pack);
      try {
        await store({ kind: "pack", booster, slot, cards: pack, ...(rarity && { rarity }) });
      } finally {
        storing.current = false;
        setSaving(undefined);
      }
      setDraft(null);
      onStored();
    });
  const tap = (card: SeenCard) => {
    if (storing.current) return;
    // Read afresh: two taps can come before the next render.
    const before = draftFor(opened);
    const next = [...before.cards, card];
    if (next.length < PACK_SIZE) setDraft({ ...before, cards: next });
    else finish(next);
  };
  const padded = Array.from({ length: PACK_SIZE }, (_, place) => cards[place] ?? null);

  const [details] = useDetails();
  const head = (
    <>
      <PretendDs booster={booster} slots={among?.slice(0, 1) ?? [slot]} entered={cards.length} />
      <Tray booster={booster} cards={saving ?? cards} next={(saving ?? cards).length} />
      <div class="row entry-status">
        <p class="grow" role="status" data-settled={!hint.pending}>
          <strong>{t("entry-tap-card", { number: cards.length + 1 })}</strong>{" "}
          <span class="small muted figures">
            {saving ? t("entry-saving") : possibilities(hint.result, cards.length, details)}
          </span>
        </p>
        {onMove && <SlotButton slot={slot} onClick={onMove} />}
      </div>
      <ErrorNotice error={action.error ?? hint.error} />
    </>
  );
  return (
    <div class={firstOffer || practising() ? "entry crowded" : "entry"}>
      <CardTaps
        booster={booster}
        place={cards.length}
        // The last dimming stays until the next is known, which spares the list a flash and a second redraw.
        fitting={hint.result?.fits}
        head={head}
        onTap={tap}
        onEnter={() => firstOffer && finish(firstOffer)}
      >
        <Disclosure summary={t("entry-rarity-only")}>
          <p class="small muted">{t("entry-rarity-only-note")}</p>
          <div class="fields">
            {RARITIES.map((rarity) => (
              <Button key={rarity} onClick={() => finish(padded, rarity)}>
                <RarityMark rarity={rarity} /> {t("rarity", { rarity })}
              </Button>
            ))}
          </div>
        </Disclosure>
      </CardTaps>
      {hints && firstOffer && (
        <section class="offers" aria-label={t("entry-offers")}>
          <div class="row">
            <h2 class="grow">{t("entry-ask-offer", { count: hints.offers.length })}</h2>
            {sameStart && cards.length < start.length && (
              <Button kind="quiet" onClick={() => setDraft({ ...draftFor(opened), cards: start })}>
                {t("entry-other-last")}
              </Button>
            )}
          </div>
          {hints.offers.map((offer) => (
            <button type="button" class="offer" key={String(offer)} onClick={() => finish(offer)}>
              <span class="grow">
                {offer.map(
                  (position, place) =>
                    position !== cards[place] && (
                      <span key={position} class="offer-card">
                        <b>{place + 1}</b> <CardName inert card={[booster, position]} />
                      </span>
                    ),
                )}
              </span>
              <Icon name="check" />
            </button>
          ))}
          <p class="small muted with-keyboard">{t("entry-enter-takes", { count: hints.offers.length })}</p>
        </section>
      )}
    </div>
  );
}

/** Shows a pack's slot, and leads to changing it or the booster. */
export function SlotButton({ slot, onClick }: { slot: number | null; onClick: () => unknown }) {
  const named = { slot: slot ?? 0 };
  return (
    <Button kind="quiet" icon="edit" label={t("entry-change-slot", named)} onClick={onClick}>
      {t("entry-slot", named)}
    </Button>
  );
}

function possibilities(hints: Hints | undefined, entered: number, details: boolean): string {
  if (!hints) return t("shop-getting-ready");
  if (hints.count === 0) return t("entry-no-fit");
  if (!details) return "";
  if (hints.count === null) return entered ? t("entry-many") : "";
  return t("sure-possibilities", { count: hints.count });
}
