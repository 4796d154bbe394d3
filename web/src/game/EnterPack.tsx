import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { day } from "../session";
import { Page } from "../ui";
import { HOME } from "./addresses";
import { boosterName } from "./CardName";
import { draft, draftFor, samePurchase, setDraft } from "./draft";
import { PackEntry } from "./PackEntry";
import { recordPacks } from "./planDocument";
import type { Purchase } from "./purchase";
import { Undo } from "./Undo";
import { WhichSlot } from "./WhichSlot";

interface EnterPackProps extends Purchase {
  back: string;
  /** What Undo does when no card is left to take back. By default it undoes the last action. */
  onEmptyUndo?: () => unknown;
  /** Called once the pack is in the journal. */
  onRecorded: () => unknown;
}

/** The page for entering a pack. The player may say there that it came from another slot or booster. */
export function EnterPack({ booster, slot, back, onEmptyUndo, onRecorded }: EnterPackProps) {
  const opened = { booster, slot };
  const pack = draftFor(opened);
  const [moving, setMoving] = useState(false);
  useEffect(() => {
    // Opening another slot abandons the entry before it.
    if (draft() && draft() !== draftFor(opened)) setDraft(null);
    // A pack that was moved belongs to this page alone: the slot that was tapped must not lead to it again.
    return () => draft()?.opened && setDraft(null);
  }, [booster, slot]);

  const move = (to: Purchase) => {
    const cards = to.booster === pack.booster ? pack.cards : [];
    setDraft({ ...to, cards, ...(!samePurchase(to, opened) && { opened }) });
  };
  const takeBack = () => setDraft({ ...pack, cards: pack.cards.slice(0, -1) });
  return (
    <Page
      wide
      title={boosterName(pack.booster)}
      back={back}
      actions={<Undo instead={pack.cards.length ? takeBack : onEmptyUndo} />}
    >
      {day.value.view?.status === "mismatch" && (
        <p class="small">
          {t("entry-earlier-misfit")} <a href={HOME}>{t("entry-fix-first")}</a>
        </p>
      )}
      <PackEntry
        key={pack.booster}
        opened={opened}
        onMove={() => setMoving(true)}
        store={recordPacks}
        onStored={onRecorded}
      />
      {moving && <WhichSlot from={pack} onPick={move} onClose={() => setMoving(false)} />}
    </Page>
  );
}
