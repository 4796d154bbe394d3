import { signal } from "@preact/signals";

/** Chromium's offer to install. It comes once, early, so it is caught as the app starts. */
export const installPrompt = signal<(Event & { prompt(): Promise<unknown> }) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as typeof installPrompt.value;
});
addEventListener("appinstalled", () => {
  installPrompt.value = undefined;
});
