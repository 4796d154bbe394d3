import { signal } from "@preact/signals";

/** What a screen is given: the parts of the address after its own name, and the query. */
export interface ScreenProps {
  path: string[];
  query: URLSearchParams;
}

export const route = signal(read());

/** Go to an address such as "#/shop". With `replace`, Back skips the page being left. */
export function go(hash: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  route.value = read();
}

/** `go`, for after a wait. It does nothing once the player has left this page, so it pulls nobody back. */
export function goFromHere(): typeof go {
  const from = pageOf(route.value);
  return (...to) => {
    if (pageOf(route.peek()) === from) go(...to);
  };
}

/** An address without its query, which only says how a page is set. */
export function pageOf({ screen, path }: typeof route.value): string {
  return [screen, ...path].join("/");
}

addEventListener("hashchange", () => {
  route.value = read();
});

function read(): ScreenProps & { screen: string } {
  const [address = "", ...query] = location.hash.slice(1).split("?");
  const [screen = "", ...path] = address.split("/").filter(Boolean);
  return { screen, path, query: new URLSearchParams(query.join("?")) };
}
