// After a run: what came of it, and the next thing to do.
import type { RunOutcome, TimerRun } from "../engine/messages";
import { HOME } from "../game/addresses";
import { cardName, PackCards } from "../game/CardName";
import { retarget } from "../game/timer/target";
import { day, record } from "../session";
import { Button, counted, Notice } from "../ui";
import { Distrust } from "./Dial";
import { missText } from "./History";
import { SET_ASIDE } from "./Hit";

/** How the timed visit that the player is on turned out. */
export function Outcome({ outcome, query }: { outcome: RunOutcome; query: URLSearchParams }) {
  const { verdict, attempt, booster, cards, card } = outcome;
  if (verdict === "unknown" || verdict === "mismatch") {
    const lost = verdict === "mismatch";
    return (
      <Notice
        title={lost ? "That pack fits no frame." : "The frame is not known yet."}
        actions={<Button href={HOME}>Open the Shop</Button>}
      >
        {lost ? "Fix it" : "Enter a pack"} in the Shop, then come back here.
      </Notice>
    );
  }
  const titles = {
    won: `${card === null ? "The card" : cardName([booster, card])} is yours: save the game.`,
    hit: "You hit the window.",
    "other-card": "The card did not come. Do not save.",
    missed: "You missed. Do not save.",
  };
  const restart = async () => {
    await record({ kind: "reset" });
    retarget({ from: null }, query);
  };
  return (
    <section class="panel stack" aria-label="Last attempt">
      <Notice tone={outcome.go_back ? "warn" : "good"} title={titles[verdict]}>
        {attempt && `${missText(attempt)}. `}
        {attempt?.inside && verdict === "won" && "You hit the window. "}
        {verdict === "other-card" && "Your timing was right, but this pack held another card. "}
        {attempt?.attempt.run.doubt
          ? "The run could not be trusted, so it does not count."
          : attempt && (attempt.wild ? SET_ASIDE : "The timer has recalibrated.")}
      </Notice>
      {outcome.go_back && (
        <>
          <Button kind="primary" icon="power" onClick={restart}>
            Restart without saving
          </Button>
          <p class="small muted">That takes back {counted(day.value.view?.reset.packs ?? 1, "pack")}.</p>
        </>
      )}
      <PackCards booster={booster} cards={cards} />
      <div class="fields">
        {outcome.go_back && (
          <Button icon="save" onClick={() => record({ kind: "save" })}>
            I saved anyway
          </Button>
        )}
        <Button icon="plan" href="#/plan">
          Plan from this visit
        </Button>
      </div>
    </section>
  );
}

/** An address in the link that leads back into the workbench, and nowhere else. */
export function workbenchLink(query: URLSearchParams, name: "check" | "back"): string | undefined {
  const address = query.get(name);
  return address?.startsWith("#/rng/") ? address : undefined;
}

/** A Pokémon run that has ended, and whose hit is not known yet. */
export function Unscored({
  run,
  check,
  steps,
}: {
  run: TimerRun;
  check: string | undefined;
  steps: string[];
}) {
  if (run.doubt) return <Distrust doubt={run.doubt} />;
  return (
    <section class="panel stack" aria-label="Last attempt">
      <h2>The run is over</h2>
      {steps.map((step, n) => (
        <p key={n}>{step}</p>
      ))}
      <p>
        Not the one you wanted? {check ? "Find" : "Type below"} what you hit, and the timer corrects itself.
      </p>
      {check && (
        <Button kind="primary" icon="search" href={check}>
          What did I hit?
        </Button>
      )}
    </section>
  );
}
