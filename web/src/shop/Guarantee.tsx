import "../game/packs.css";
import type { DayView } from "../engine/messages";
import { recordAs, sessionState } from "../session";
import { Button } from "../ui";

const RULE = "After two repeats of one rarity, the game owes you a card that you lack.";

/** Why a rare card is only likely, said once for the whole forecast, with the quickest way to settle it. */
export function Guarantee({ view: { new_save }, disabled }: { view: DayView; disabled: boolean }) {
  const [old, setOld] = sessionState("old-save", false);
  if (!new_save || old) {
    return (
      <p class="small guarantee">
        {RULE} Tap the dotted word beside a card to settle it, or{" "}
        <a href="#/cards/1?only=rares">mark the rares you own</a>.
      </p>
    );
  }
  return (
    <fieldset class="ask guarantee" disabled={disabled}>
      <legend>Is this a new save, or an old one?</legend>
      <p class="small muted">{RULE} So what you own can change the last card.</p>
      <div class="row">
        <Button grow onClick={() => recordAs("saying that the save is new", new_save)}>
          New: no packs before
        </Button>
        <Button grow onClick={() => setOld(true)}>
          Old
        </Button>
      </div>
    </fieldset>
  );
}
