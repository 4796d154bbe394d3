import { effect, untracked } from "@preact/signals";
import { entryAddress } from "../game/addresses";
import { draft } from "../game/draft";
import { session, sessionState } from "../session";
import { go, route } from "../ui/router";

const AT_THE_COUNTER = ["shop", "plan"];

const place = () => sessionState("place", "");

/** An app that is opened afresh goes back to the page of the Shop or the Plan that the player was on. */
export function keepPlace(): void {
  if (!route.peek().screen && session.peek()?.kind === "own") {
    const pack = draft()?.opened ?? draft();
    const address = place()[0] || (pack && entryAddress(pack.booster, pack.slot));
    if (address) go(address, { replace: true });
  }
  effect(() => {
    const { screen, path } = route.value;
    const own = session.peek()?.kind === "own" && path[0] !== "shared";
    if (own && AT_THE_COUNTER.includes(screen)) untracked(() => place()[1](location.hash));
  });
}
