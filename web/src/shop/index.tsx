import "./shop.css";
import { useLayoutEffect } from "preact/hooks";
import { go, route, type ScreenProps } from "../app/router";
import { boosterAddress, entryAddress, HOME } from "../game/addresses";
import { SLOTS } from "../game/Box";
import { boosterName } from "../game/CardName";
import { draft, setDraft } from "../game/draft";
import { enteredCards, PackEntry } from "../game/PackEntry";
import { Undo } from "../game/Undo";
import { current, day, table } from "../session";
import { Page } from "../ui";
import { Counter } from "./Counter";
import { Today } from "./Today";
import { Welcome } from "./Welcome";

export default function Shop({ path: [first, second] }: ScreenProps) {
  const booster = table().boosters[Number(first) - 1] ? Number(first) - 1 : undefined;
  const slot =
    /^\d+$/.test(second ?? "") && Number(second) >= 1 && Number(second) <= SLOTS ? Number(second) : null;
  useLayoutEffect(() => {
    // The app was opened afresh in the middle of a pack.
    const kept = route.value.screen === "" && draft();
    if (kept) go(entryAddress(kept.booster, kept.slot), { replace: true });
  }, []);
  if (first === "today") return <Today />;
  if (!atCounter()) return <Welcome />;
  if (booster === undefined || !second) return <Counter booster={booster} />;
  return <EntryPage booster={booster} slot={slot} />;
}

/** Read from the journal itself, so that the flow goes on before Python is up. */
function atCounter(): boolean {
  const last = current().entries.findLast(({ kind }) => kind !== "own" && kind !== "fix");
  return last?.kind === "visit" || last?.kind === "pack" || last?.kind === "skip";
}

function EntryPage({ booster, slot }: { booster: number; slot: number | null }) {
  const cards = enteredCards(booster);
  const takeBack = () =>
    cards.length
      ? setDraft({ booster, slot, cards: cards.slice(0, -1) })
      : go(boosterAddress(booster), { replace: true });
  return (
    <Page
      wide
      title={boosterName(booster)}
      back={boosterAddress(booster)}
      actions={<Undo instead={takeBack} />}
    >
      {day.value.view?.status === "mismatch" && (
        <p class="small">
          An earlier pack does not fit. <a href={HOME}>Mend that first.</a>
        </p>
      )}
      <PackEntry booster={booster} slot={slot} onRecorded={() => go(HOME, { replace: true })} />
    </Page>
  );
}
