import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { PACK_SIZE, type PackEntry, type PackView } from "../engine/messages";
import { TODAY } from "../game/addresses";
import { CardTaps } from "../game/CardTaps";
import type { SeenCard } from "../game/draft";
import { SlotButton } from "../game/PackEntry";
import type { Purchase } from "../game/purchase";
import { Tray } from "../game/Tray";
import { WhichSlot } from "../game/WhichSlot";
import { say, t } from "../locales";
import { useBusy } from "../offline";
import { current, day, recordAs, sessionState, settledJournal } from "../session";
import { lengthOf } from "../session/session";
import { Button, ErrorNotice, Page, toast, useAction } from "../ui";
import { goFromHere } from "../ui/router";

interface EditPackProps {
  /** Change pack `number`, put a new one in before it, or put one at the end of visit `number`. */
  action: "edit" | "insert" | "append";
  number: number;
  booster: number;
  /** The pack to change. */
  pack?: PackView;
}

interface Edit extends Purchase {
  /** Names the pack that is being edited. */
  of: string;
  cards: SeenCard[];
  /** The card that the next tap replaces, from 0. */
  place: number;
}

/** Change or remove one of the day's packs, or put in one that was forgotten. Nothing changes until Save. */
export function EditPack({ action: kind, number, booster: first, pack }: EditPackProps) {
  // The draft waits here for as long as the journal stays as it is.
  const [kept, keep] = sessionState<Edit | null>("pack-edit", null);
  const of = JSON.stringify([kind, number, pack, lengthOf(current())]);
  const before = pack
    ? { slot: pack.slot, cards: pack.cards.map((card, n) => card ?? pack.entered[n] ?? null) }
    : { slot: null, cards: [] };
  const edit: Edit = kept?.of === of ? kept : { of, booster: first, place: 0, ...before };
  const { booster, slot, cards, place } = edit;
  const [moving, setMoving] = useState(!pack && edit !== kept);
  const action = useAction();
  useBusy(true);

  const move = (to: Purchase) =>
    keep({ ...edit, ...to, ...(to.booster !== booster && { cards: [], place: 0 }) });
  const tap = (card: SeenCard) => {
    const goesOn = place < PACK_SIZE - 1 && padded[place + 1] === null;
    keep({
      ...edit,
      cards: padded.with(place, card).slice(0, Math.max(cards.length, place + 1)),
      place: goesOn ? place + 1 : place,
    });
  };
  const go = goFromHere();
  const apply = (changed: PackEntry | null) => () =>
    action.run(async () => {
      const asked = { journal: await settledJournal(), number };
      const fix = await (kind !== "edit" && changed
        ? call(`edits.${kind}_pack`, { ...asked, pack: changed })
        : call("edits.edit_pack", { ...asked, pack: changed }));
      const done = { kind: changed ? kind : "remove", number };
      await recordAs(say("action-pack-edit", done), fix);
      keep(null);
      go(TODAY, { replace: true });
      toast(t("day-edit-done", done));
    });
  const padded = Array.from({ length: PACK_SIZE }, (_, n) => cards[n] ?? null);
  // A rarity that was noted without its card stays for as long as the card is still not named.
  const noted = booster === pack?.booster && pack.cards.at(-1) === null && padded.at(-1) === null;
  const entry: PackEntry = {
    kind: "pack",
    booster,
    slot,
    cards: padded,
    ...(noted && pack.rarity && { rarity: pack.rarity }),
  };
  const busy = action.busy || day.value.pending;

  const head = (
    <>
      <Tray booster={booster} cards={cards} next={place} onPlace={(next) => keep({ ...edit, place: next })} />
      <div class="row entry-status">
        <strong class="grow" role="status">
          {t("entry-tap-card", { number: place + 1 })}
        </strong>
        <SlotButton slot={slot} onClick={() => setMoving(true)} />
      </div>
      {edit === kept && pack && (
        <p class="row small">
          <span class="grow muted">{t("day-edit-unsaved")}</span>
          <Button kind="quiet" onClick={() => keep(null)}>
            {t("day-edit-drop")}
          </Button>
        </p>
      )}
      <ErrorNotice error={action.error} />
    </>
  );
  const actions = (
    <>
      {pack && (
        <Button kind="quiet" icon="trash" label={t("day-remove")} disabled={busy} onClick={apply(null)} />
      )}
      <Button kind="primary" disabled={busy || cards.length < PACK_SIZE} onClick={apply(entry)}>
        {t("save")}
      </Button>
    </>
  );
  return (
    <Page
      wide
      title={
        kind === "append"
          ? t("day-visit", { number, booster })
          : t("day-pack", { pack: number, booster, slot: 0 })
      }
      back={TODAY}
      actions={actions}
    >
      <div class="entry">
        <CardTaps key={booster} booster={booster} place={place} head={head} onTap={tap} />
      </div>
      {moving && <WhichSlot from={edit} pickSold onPick={move} onClose={() => setMoving(false)} />}
    </Page>
  );
}
