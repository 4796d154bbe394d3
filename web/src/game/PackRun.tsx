import type { ComponentChildren } from "preact";
import type { NextPackView } from "../engine/messages";
import { t } from "../locales";
import { day } from "../session";
import { Button, Tag } from "../ui";
import { CardName } from "./CardName";
import { recordPacks } from "./planDocument";

export interface RunPack {
  slot: number | null;
  cards: readonly number[];
  /** For each of the five cards. */
  ownership?: NextPackView["ownership"];
  wanted?: readonly boolean[];
}

interface PackRunProps {
  booster: number;
  packs: readonly RunPack[];
  disabled?: boolean;
  /** Called once every pack is in the journal. */
  onRecorded?: () => unknown;
  /** This slot gave other cards. The packs before it are in the journal by then. */
  onDiffers: (slot: number | null) => unknown;
  /** Other buttons. */
  children?: ComponentChildren;
}

export function recordRun(booster: number, packs: readonly RunPack[]): Promise<void> {
  return recordPacks(
    ...packs.map(({ slot, cards }) => ({ kind: "pack" as const, booster, slot, cards: [...cards] })),
  );
}

/** One or more packs of one box, to check against the game at a glance and record with one tap. */
export function PackRun({ booster, packs, disabled, onRecorded, onDiffers, children }: PackRunProps) {
  const take = async (count: number, then: () => unknown) => {
    if (day.peek().pending) return;
    await recordRun(booster, packs.slice(0, count));
    then();
  };
  const stale = disabled || day.value.pending;
  const [first] = packs;
  const confirm = (
    <div class="run-confirm stack">
      <Button
        kind="primary"
        icon="check"
        disabled={stale}
        onClick={() => take(packs.length, () => onRecorded?.())}
      >
        {packs.length > 1 ? t("shop-got-packs", { count: packs.length }) : t("shop-got-cards")}
      </Button>
    </div>
  );
  if (first && packs.length === 1) {
    return (
      <div class="run single">
        <Expected booster={booster} pack={first} />
        {confirm}
        <div class="fields">
          <Button kind="quiet" disabled={stale} onClick={() => onDiffers(first.slot)}>
            {t("shop-got-other")}
          </Button>
          {children}
        </div>
      </div>
    );
  }
  return (
    <div class="run">
      <ol class="bare" aria-label={t("shop-run-packs")}>
        {packs.map((pack, n) => (
          <li key={pack.slot}>
            <b>
              <span class="unseen">{t("entry-slot", { slot: pack.slot ?? 0 })}</span>
              <span aria-hidden="true">{pack.slot}</span>
            </b>
            <Expected booster={booster} pack={pack} />
            <Button
              kind="quiet"
              icon="edit"
              label={t("shop-slot-differs", { slot: pack.slot ?? 0 })}
              disabled={stale}
              onClick={() => take(n, () => onDiffers(pack.slot))}
            />
          </li>
        ))}
      </ol>
      {confirm}
      {children}
    </div>
  );
}

export function Expected({
  booster,
  pack: { cards, ownership, wanted },
}: {
  booster: number;
  pack: RunPack;
}) {
  return (
    <ol class="run-cards bare" aria-label={t("shop-run-cards")}>
      {cards.map((position, place) => (
        <li key={position}>
          <CardName card={[booster, position]} ownership={ownership?.[place]} />{" "}
          {wanted?.[place] && <Tag>{t("shop-run-wanted")}</Tag>}
        </li>
      ))}
    </ol>
  );
}
