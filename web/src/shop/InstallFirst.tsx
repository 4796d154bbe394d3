import { Notice } from "../ui";
import { isInstalled, isIos } from "../ui/platform";

/** An iPhone's home-screen app shares no storage with Safari, so installing later would start empty. */
export function InstallFirst() {
  if (!isIos() || isInstalled()) return null;
  return (
    <Notice title="On an iPhone, install first">
      Tap Share, then Add to Home Screen. Safari may erase a tab's data after seven days.{" "}
      <a href="#/more/install">Why?</a>
    </Notice>
  );
}
