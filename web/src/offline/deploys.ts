// A deploy replaces the whole site, so a page that is not saved yet can find its files gone.
import { siteRoot } from "../engine/runtime";

const RELOADED_FROM = `packseer.reloaded-from:${siteRoot}`;
const ownScript = document.querySelector<HTMLScriptElement>('script[type="module"]')?.src ?? "";

/** Whether loading the page again would give another version. False when offline. */
export async function siteHasMovedOn(): Promise<boolean> {
  // This also replaces the old page in the browser's own cache.
  const response = await fetch(siteRoot, { cache: "reload" }).catch(() => undefined);
  const page = response?.ok ? await response.text().catch(() => "") : "";
  // A Wi-Fi login page has no manifest.
  return page.includes("manifest.webmanifest") && !page.includes(ownScript.slice(siteRoot.length));
}

/** Reload, but only once from each version, in case the server gives both in turn. */
export function reloadOnce(): void {
  try {
    if (sessionStorage.getItem(RELOADED_FROM) === ownScript) return;
    sessionStorage.setItem(RELOADED_FROM, ownScript);
    location.reload();
  } catch {
    // With storage forbidden a reload would lose what was entered, so the player is only asked.
  }
}
