// The page's side of offline use: installing the service worker, and taking updates when the player agrees.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { engineStatus, startEngine } from "../engine/bridge";
import { siteRoot } from "../engine/runtime";
import { reloadOnce, siteHasMovedOn } from "./deploys";
import type { FromServiceWorker, ToServiceWorker } from "./protocol";

/** "ready" means that every file was just found sound in the cache. `done` runs from 0 to 1. */
export type OfflineStatus =
  { state: "checking" | "ready" | "incomplete" | "unsupported" } | { state: "saving"; done: number };

export const offlineStatus = signal<OfflineStatus>({ state: "checking" });
/** True for a few seconds after the app becomes ready offline, the first time or after a fault. */
export const justSaved = signal(false);

export const updateWaiting = signal(false);

/** This version's files are gone from the server, and were not all saved. */
const stranded = signal(false);

const busyScreens = signal(0);
export const busy = computed(() => busyScreens.value > 0);

const HEAD_START_MS = 300;
const RETRY_MS = 30_000;
const ANNOUNCE_MS = 6000;
let registration: ServiceWorkerRegistration | undefined;
let updateAccepted = false;

/** While `active`, no update is offered. For a half-entered pack, or a running timer. */
export function useBusy(active: boolean): void {
  useLayoutEffect(() => {
    if (!active) return;
    busyScreens.value++;
    return () => {
      busyScreens.value--;
    };
  }, [active]);
}

/** Start the engine, then save the site for offline use. Call it once. */
export function start(): void {
  // For public/fallback.js.
  document.documentElement.toggleAttribute("data-started", true);
  // The first call starts it sooner. Until then the page's own files have the disk and the cores.
  setTimeout(() => engineStatus.value.state === "idle" && startEngine(), HEAD_START_MS);
  addEventListener("online", retry);
  addEventListener("vite:preloadError", followDeploy);
  effect(() => {
    const engine = engineStatus.value;
    if (engine.state === "failed" && engine.fault === "download") void followDeploy();
  });
  effect(() => {
    if (stranded.value && !busy.value) reloadOnce();
  });
  if (!navigator.serviceWorker) {
    offlineStatus.value = { state: "unsupported" };
    return;
  }
  navigator.serviceWorker.onmessage = (event) => hear(event.data);
  navigator.serviceWorker.oncontrollerchange = () => (updateAccepted ? location.reload() : check());
  effect(() => {
    const { state } = engineStatus.value;
    if (state === "ready" || state === "failed") void save();
  });
  // An installed app can stay open for weeks without ever loading its page again.
  document.addEventListener("visibilitychange", () => document.hidden || void save());
  setInterval(() => offlineStatus.value.state === "incomplete" && void save(), RETRY_MS);
}

/** Try again whatever failed: the engine, the download, or both. */
export function retry(): void {
  if (engineStatus.value.state === "failed") startEngine();
  else void save();
}

/** Switch to the waiting version. The page reloads. */
export function acceptUpdate(): void {
  updateAccepted = true;
  if (registration?.waiting) send(registration.waiting, { kind: "take-over" });
  else location.reload();
}

/** After a file has failed to load. */
async function followDeploy(): Promise<void> {
  if (!(await siteHasMovedOn())) return;
  updateWaiting.value = true;
  stranded.value = true;
}

async function save(): Promise<void> {
  // The engine saves the large files as it starts. Installing beside it would fetch them twice.
  const { state } = engineStatus.peek();
  const installed = navigator.serviceWorker?.controller?.scriptURL === `${siteRoot}sw.js`;
  if (!navigator.serviceWorker || !(state === "ready" || (state === "failed" && installed))) return;
  try {
    const found = await navigator.serviceWorker.getRegistration(siteRoot);
    const ours = found?.scope === siteRoot && found.active ? found : undefined;
    registration = ours ?? (await navigator.serviceWorker.register(`${siteRoot}sw.js`));
  } catch {
    offlineStatus.value = { state: "incomplete" };
    return;
  }
  registration.onupdatefound = follow;
  follow();
  check();
  // Failing to reach the server is what offline means.
  if (registration.active) await registration.update().catch(() => {});
}

function follow(): void {
  if (!registration) return;
  const { installing, waiting, active } = registration;
  if (waiting && active) updateWaiting.value = true;
  if (!installing) return;
  installing.onstatechange = () => {
    if (active) follow();
    else if (installing.state === "redundant") offlineStatus.value = { state: "incomplete" };
    else if (installing.state === "activated") check();
  };
  if (!active && offlineStatus.peek().state !== "saving") offlineStatus.value = { state: "saving", done: 0 };
}

function check(): void {
  if (registration?.active) send(registration.active, { kind: "check", script: import.meta.url });
}

function hear(message: FromServiceWorker): void {
  if (message.kind === "checked") {
    if (message.complete && ["saving", "incomplete"].includes(offlineStatus.peek().state)) announce();
    offlineStatus.value = { state: message.complete ? "ready" : "incomplete" };
    if (!message.pageIsCurrent) updateWaiting.value = true;
  } else if (registration?.installing && !registration.active) {
    offlineStatus.value = { state: "saving", done: message.done };
  }
}

function announce(): void {
  justSaved.value = true;
  setTimeout(() => {
    justSaved.value = false;
  }, ANNOUNCE_MS);
}

function send(worker: ServiceWorker, message: ToServiceWorker): void {
  worker.postMessage(message);
}
