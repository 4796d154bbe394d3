import "./styles.css";
import { render } from "preact";
import { App } from "./app/App";
import { keepPlace } from "./app/lastPlace";
import { start } from "./offline";
import { followDay } from "./session/day";
import { openSession } from "./session/session";
import { guardTaps } from "./ui/taps";

start();
guardTaps();
followDay();
// Screens take saved settings as their first state, so those are read before anything is drawn.
openSession().then(() => {
  keepPlace();
  const root = document.getElementById("app");
  root?.replaceChildren();
  if (root) render(<App />, root);
});
