import "../game/packs.css";
import type { DayView } from "../engine/messages";
import { sayNewSave } from "../game/newSave";
import { recordAs } from "../session";
import { Button } from "../ui";

const RULE = "After two repeats of one rarity, the game owes you a card that you lack.";

/** Why a rare card is only likely, said once for the whole forecast, with the quickest way to settle it. */
export function Guarantee({ view: { new_save }, disabled }: { view: DayView; disabled: boolean }) {
  if (!new_save) {
    return (
      <p class="small guarantee">
        {RULE} Tap “likely” beside a card to settle it, or{" "}
        <a href="#/cards/1?only=rares">mark the rares you own</a>.
      </p>
    );
  }
  // An answer that names no card: it says nothing of the collection, and ends the question.
  const sayOld = () => recordAs("saying that the save is old", { kind: "own", cards: [] });
  return (
    <fieldset class="ask guarantee" disabled={disabled}>
      <legend>Is this a new save, or an old one?</legend>
      <p class="small muted">{RULE} A save is new if Packseer has seen all its packs.</p>
      <div class="row">
        <Button grow onClick={sayNewSave}>
          New save
        </Button>
        <Button grow onClick={sayOld}>
          Old save
        </Button>
      </div>
    </fieldset>
  );
}
