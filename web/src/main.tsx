import "./styles.css";
import { render } from "preact";
import { App } from "./app/App";
import { keepPlace } from "./app/lastPlace";
import { loadFacts } from "./game/facts";
import { loadLanguage, screenLanguage } from "./locales/language";
import { start } from "./offline";
import { followDay } from "./session/day";
import { openSession } from "./session/session";
import { guardTaps } from "./ui/taps";

start();
guardTaps();
// public/fallback.js has picked the language, and hears if its catalogue is lost.
screenLanguage.value = document.documentElement.lang;
// Screens take saved settings as their first state, so those are read before anything is drawn.
const opened = openSession();
loadLanguage(screenLanguage.value).then(draw, () => dispatchEvent(new Event("no-catalogue")));

async function draw(): Promise<void> {
  loadFacts();
  followDay();
  await opened;
  keepPlace();
  const root = document.getElementById("app");
  root?.replaceChildren();
  if (root) render(<App />, root);
}
