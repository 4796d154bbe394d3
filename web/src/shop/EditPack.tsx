import { useState } from "preact/hooks";
import { go } from "../app/router";
import { call } from "../engine/bridge";
import { PACK_SIZE, type PackEntry, type PackView } from "../engine/messages";
import { TODAY } from "../game/addresses";
import { boosterName } from "../game/CardName";
import { CardTaps } from "../game/CardTaps";
import type { SeenCard } from "../game/draft";
import { slotWords } from "../game/PackEntry";
import type { Purchase } from "../game/purchase";
import { Tray } from "../game/Tray";
import { WhichSlot } from "../game/WhichSlot";
import { useBusy } from "../offline";
import { day, journal, recordAs } from "../session";
import { Button, ErrorNotice, Page, toast, useAction } from "../ui";

interface EditPackProps {
  /** Its place among the day's packs, from 0. */
  number: number;
  pack: PackView;
  /** Put a new pack in before it, rather than change it. */
  inserting: boolean;
}

/** Change or remove one of the day's packs, or put in one that was forgotten. Nothing changes until Save. */
export function EditPack({ number, pack, inserting }: EditPackProps) {
  const [where, setWhere] = useState<Purchase>({ booster: pack.booster, slot: inserting ? null : pack.slot });
  const [cards, setCards] = useState<SeenCard[]>(
    inserting ? [] : pack.cards.map((card, n) => card ?? pack.entered[n] ?? null),
  );
  const [place, setPlace] = useState(0);
  const [moving, setMoving] = useState(inserting);
  const action = useAction();
  const { booster, slot } = where;
  useBusy(true);

  const move = (to: Purchase) => {
    if (to.booster !== booster) {
      setCards([]);
      setPlace(0);
    }
    setWhere(to);
  };
  const tap = (card: SeenCard) => {
    setCards(Object.assign([...cards], { [place]: card }));
    if (place < PACK_SIZE - 1 && cards[place + 1] === undefined) setPlace(place + 1);
  };
  const apply = (done: string, label: string, changed: PackEntry | null) => () =>
    action.run(async () => {
      const asked = { journal: journal(), number };
      const fix = await (inserting && changed
        ? call("shop.insert_pack", { ...asked, pack: changed })
        : call("shop.edit_pack", { ...asked, pack: changed }));
      await recordAs(`${label} pack ${number + 1}`, fix);
      go(TODAY, { replace: true });
      toast(`${done} pack ${number + 1}.`);
    });
  const padded = Array.from({ length: PACK_SIZE }, (_, n) => cards[n] ?? null);
  // A rarity that was noted without its card stays for as long as the card is still not named.
  const noted =
    !inserting && booster === pack.booster && pack.cards.at(-1) === null && padded.at(-1) === null;
  const entry: PackEntry = {
    kind: "pack",
    ...where,
    cards: padded,
    ...(noted && pack.rarity && { rarity: pack.rarity }),
  };
  const busy = action.busy || day.value.pending;

  const head = (
    <>
      <Tray booster={booster} cards={cards} next={place} onPlace={setPlace} />
      <div class="row entry-status">
        <strong class="grow" role="status">
          Tap card {place + 1}
        </strong>
        <Button
          kind="quiet"
          icon="edit"
          label={`${slotWords(slot)}: change slot or booster`}
          onClick={() => setMoving(true)}
        >
          {slotWords(slot)}
        </Button>
      </div>
      <ErrorNotice error={action.error} />
    </>
  );
  const actions = (
    <>
      {!inserting && (
        <Button
          kind="quiet"
          icon="trash"
          label="Remove this pack"
          disabled={busy}
          onClick={apply("Removed", "removing", null)}
        />
      )}
      <Button
        kind="primary"
        disabled={busy}
        onClick={inserting ? apply("Put in", "putting in", entry) : apply("Changed", "the change to", entry)}
      >
        Save
      </Button>
    </>
  );
  return (
    <Page wide title={`Pack ${number + 1}: ${boosterName(booster)}`} back={TODAY} actions={actions}>
      <div class="entry">
        <CardTaps key={booster} booster={booster} place={place} head={head} onTap={tap} />
      </div>
      {moving && <WhichSlot from={where} pickSold onPick={move} onClose={() => setMoving(false)} />}
    </Page>
  );
}
