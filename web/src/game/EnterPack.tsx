import { Page } from "../ui";
import { boosterName } from "./CardName";
import { setDraft } from "./draft";
import { enteredCards, PackEntry } from "./PackEntry";
import { Undo } from "./Undo";

interface EnterPackProps {
  booster: number;
  slot: number | null;
  back: string;
  onRecorded: () => unknown;
}

/** The Shop's pack entry, without leaving the plan or the timer. */
export function EnterPack({ booster, slot, back, onRecorded }: EnterPackProps) {
  const cards = enteredCards(booster);
  const takeBack = cards.length ? () => setDraft({ booster, slot, cards: cards.slice(0, -1) }) : undefined;
  const title = `${boosterName(booster)}${slot ? `, slot ${slot}` : ""}`;
  return (
    <Page wide title={title} back={back} actions={<Undo instead={takeBack} />}>
      <PackEntry booster={booster} slot={slot} onRecorded={onRecorded} />
    </Page>
  );
}
