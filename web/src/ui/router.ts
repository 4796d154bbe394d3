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

addEventListener("hashchange", () => {
  route.value = read();
});

function read(): ScreenProps & { screen: string } {
  const [address = "", ...query] = location.hash.slice(1).split("?");
  const [screen = "", ...path] = address.split("/").filter(Boolean);
  return { screen, path, query: new URLSearchParams(query.join("?")) };
}
