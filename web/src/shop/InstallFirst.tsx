import { isInstalled } from "../app/install";
import { Notice } from "../ui";

/** An iPhone's home-screen app shares no storage with Safari, so installing later would start empty. */
export function InstallFirst() {
  const apple = /iPhone|iPad/.test(navigator.userAgent) || "standalone" in navigator;
  if (!apple || isInstalled()) return null;
  return (
    <Notice title="On an iPhone, install first">
      Tap Share, then Add to Home Screen. Safari may erase a tab's data after seven days.{" "}
      <a href="#/more/install">Why?</a>
    </Notice>
  );
}
