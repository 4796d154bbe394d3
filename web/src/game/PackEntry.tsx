import "./entry.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { useCall } from "../engine/hooks";
import type { Hints } from "../engine/messages";
import { useBusy } from "../offline";
import { journal, record, table } from "../session";
import type { Entry, Rarity } from "../session/types";
import { Button, counted, Disclosure, ErrorNotice, Icon, TextField } from "../ui";
import { CardName, cardAt, RARITIES, RARITY_WORDS, RarityMark } from "./CardName";
import { draft, setDraft } from "./draft";
import { nameFilter } from "./filter";
import { PretendDs } from "./PretendDs";

const PACK_SIZE = 5;

interface PackEntryProps {
  booster: number;
  slot: number | null;
  /** Called once the pack is in the journal. */
  onRecorded: () => unknown;
}

/** The cards tapped so far for this booster. They survive a change of slot. */
export function enteredCards(booster: number): (number | null)[] {
  const kept = draft();
  return kept?.booster === booster ? kept.cards : [];
}

/** Tap in one pack's cards. It takes taps before Python is up; hints follow when they can. */
export function PackEntry({ booster, slot, onRecorded }: PackEntryProps) {
  const cards = enteredCards(booster);
  const [typed, setTyped] = useState("");
  const recording = useRef(false);
  const [saving, setSaving] = useState<(number | null)[]>();
  const inTray = saving ?? cards;
  const hint = useCall("shop.hint", saving ? null : { journal: journal(), booster, slot, cards });
  const hints = hint.pending ? undefined : hint.result;
  useBusy(true);

  const finish = async (pack: (number | null)[], rarity?: Rarity) => {
    if (recording.current) return;
    recording.current = true;
    setSaving(pack);
    const entry: Entry = { kind: "pack", booster, slot, cards: pack, ...(rarity && { rarity }) };
    await record(entry);
    setDraft(null);
    recording.current = false;
    setSaving(undefined);
    onRecorded();
  };
  const tap = (position: number | null) => {
    if (recording.current) return;
    const next = [...enteredCards(booster), position];
    setTyped("");
    if (next.length < PACK_SIZE) setDraft({ booster, slot, cards: next });
    else finish(next);
  };

  const sorted = useMemo(() => alphabetical(booster), [booster]);
  const matches = nameFilter(typed);
  const shown = sorted.filter((position) => matches(cardAt([booster, position])));
  const commons = shown.filter((position) => cardAt([booster, position]).rarity === "C");
  const rares = shown.filter((position) => !commons.includes(position));
  const groups = cards.length < PACK_SIZE - 1 ? [commons, rares] : [rares, commons];
  const fits = (position: number) => hints?.fits?.includes(position) ?? true;
  const best = groups.flat().find(fits) ?? shown[0];

  return (
    <div class="entry">
      <div class="entry-bar">
        <PretendDs booster={booster} slots={[slot]} entered={cards.length} />
        <ol class="tray bare" aria-label="Cards so far">
          {padded(inTray).map((position, place) => (
            <li key={place} class={place < inTray.length ? "filled" : place === inTray.length ? "next" : ""}>
              <span>
                {position !== null
                  ? cardAt([booster, position]).name
                  : place < inTray.length
                    ? "Missed"
                    : place + 1}
              </span>
            </li>
          ))}
        </ol>
        <p class="row" role="status">
          <strong class="grow">
            Tap card {cards.length + 1}
            {slot && <span class="muted"> of slot {slot}</span>}
          </strong>{" "}
          <span class="small muted figures" data-settled={!hint.pending}>
            {saving ? "Saving…" : possibilities(hint.result, cards.length)}
          </span>
        </p>
        <div class="row">
          <div class="grow">
            <TextField
              label="Filter cards"
              hideLabel
              type="search"
              placeholder="Filter by name"
              value={typed}
              onChange={setTyped}
              onEnter={() => typed.trim() && best !== undefined && tap(best)}
            />
          </div>
          <Button onClick={() => tap(null)}>Missed it</Button>
        </div>
      </div>
      <div class="stack entry-list">
        <ErrorNotice error={hint.error} />
        {!shown.length && (
          <p class="muted">No card of this booster has that name. Is it the right booster?</p>
        )}
        {groups.map((group) => (
          <div class="card-grid" key={group === commons ? "commons" : "rares"}>
            {group.map((position) => (
              <button
                type="button"
                key={position}
                class={fits(position) ? "" : "dimmed"}
                onClick={() => tap(position)}
              >
                <CardName card={[booster, position]} />
                {!fits(position) && <span class="unseen">(does not fit)</span>}
              </button>
            ))}
          </div>
        ))}
        <Disclosure summary="Note only the rarity">
          <p class="small muted">
            For a cartridge in another language. About 12 packs noted this way show the day's boxes.
          </p>
          <div class="fields">
            {RARITIES.map((rarity) => (
              <Button key={rarity} onClick={() => finish(padded(cards), rarity)}>
                <RarityMark rarity={rarity} /> {RARITY_WORDS[rarity]}
              </Button>
            ))}
          </div>
        </Disclosure>
      </div>
      {!!hints?.offers.length && (
        <section class="offers" aria-label="Whole packs">
          <h2>{hints.offers.length > 1 ? "Is it one of these?" : "Is this your pack?"}</h2>
          {hints.offers.map((offer) => (
            <button type="button" key={String(offer)} onClick={() => finish(offer)}>
              <span class="grow">
                {offer.map(
                  (position, place) =>
                    position !== cards[place] && (
                      <span key={position} class="offer-card">
                        <b>{place + 1}</b> <CardName card={[booster, position]} />
                      </span>
                    ),
                )}
              </span>
              <Icon name="check" />
            </button>
          ))}
        </section>
      )}
    </div>
  );
}

function alphabetical(booster: number): number[] {
  const cards = table().boosters[booster]?.cards ?? [];
  return [...cards.entries()]
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, "en"))
    .map(([position]) => position);
}

function padded(cards: (number | null)[]): (number | null)[] {
  return Array.from({ length: PACK_SIZE }, (_, place) => cards[place] ?? null);
}

function possibilities(hints: Hints | undefined, entered: number): string {
  if (!hints) return "Getting ready…";
  if (hints.count === null) return entered ? "Many possibilities" : "";
  return hints.count ? counted(hints.count, "possibility", "possibilities") : "No fit. Go on, or undo.";
}
