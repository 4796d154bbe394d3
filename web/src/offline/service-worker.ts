// Serves exactly one version of the site: the files that the build lists at the top of sw.js.
import { FileStore, progressOver, responseFor, type SiteFile } from "../engine/files";
import type { FromServiceWorker, ToServiceWorker } from "./protocol";

declare const self: ServiceWorkerGlobalScope;
declare const SITE_FILES: SiteFile[];
/** By language. */
declare const REPAIR_PAGES: Record<string, string>;

const root = self.registration.scope;
const store = new FileStore(root);
const listed = new Map(SITE_FILES.map((file) => [file.path, file]));
const PAGE = "index.html";
const NAMED_BY_HASH = /^(assets|runtime)\//;

// If any file cannot be had, this version is not installed, and the next try starts from what was saved.
self.addEventListener("install", (event) => event.waitUntil(saveAll()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message.kind === "take-over") event.waitUntil(self.skipWaiting());
  else if (event.source) event.waitUntil(check(message.script, event.source));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = pathOf(request.url) || PAGE;
  const file = listed.get(path);
  if (file && path === PAGE && request.mode === "navigate") event.respondWith(openPage(file));
  else if (file) event.respondWith(serve(file, request));
  else if (NAMED_BY_HASH.test(path)) event.respondWith(fromAnotherVersion(request, path));
});

function pathOf(address: string): string {
  return address.slice(root.length).replace(/[?#].*/, "");
}

async function serve(file: SiteFile, request: Request): Promise<Response> {
  // Chromium keeps compiled code beside a cached response, but only if that very response is passed on.
  // So Pyodide's script and wasm are checked after the start instead, or when it fails.
  const isRuntime = file.path.startsWith("runtime/") && request.cache === "default";
  const asItIs = isRuntime && (await store.unchecked(file));
  return asItIs || responseFor(file.path, await store.load(file));
}

/** The page, once its scripts and styles are known to be sound: without them it would be blank. */
async function openPage(page: SiteFile): Promise<Response> {
  try {
    const data = await store.load(page);
    const html = new TextDecoder().decode(data);
    // The page also names every catalogue, but needs only one, and says so itself if that is lost.
    const loads = (path: string) => html.includes(`src="./${path}"`) || html.includes(`href="./${path}"`);
    const needed = SITE_FILES.filter(({ path }) => NAMED_BY_HASH.test(path) && loads(path));
    await Promise.all(needed.map((file) => store.load(file)));
    return responseFor(PAGE, data);
  } catch {
    // The server may have moved on to a newer version, which is whole.
    const newer = await fetch(root, { cache: "no-store" }).catch(() => undefined);
    return newer?.ok ? newer : responseFor(PAGE, await new Blob([repairPage()]).arrayBuffer());
  }
}

/** In the browser's language, since a worker cannot read the player's choice. */
function repairPage(): string {
  const pages = REPAIR_PAGES;
  return [...navigator.languages, "en"].map((tag) => pages[tag.slice(0, 2)]).find(Boolean) ?? "";
}

async function fromAnotherVersion(request: Request, path: string): Promise<Response> {
  // A "reload" comes from FileStore, which has just refused the saved copy.
  const saved = request.cache === "reload" ? undefined : await store.leftOver(root + path);
  return saved ?? fetch(request);
}

async function saveAll(report = true): Promise<void> {
  const pages = report ? await openPages() : [];
  let percent = 0;
  const progress = progressOver(SITE_FILES, (done) => {
    if (Math.floor(done * 100) === percent) return;
    percent = Math.floor(done * 100);
    for (const page of pages) tell(page, { kind: "saving", done });
  });
  const saves = SITE_FILES.map(async (file) => {
    await store.keep(file, progress(file));
    progress(file)(file.size);
  });
  // Let the other files finish even if one fails: they will not need fetching again.
  await Promise.allSettled(saves);
  await Promise.all(saves);
}

async function check(script: string, page: Client | ServiceWorker | MessagePort): Promise<void> {
  const pageIsCurrent = listed.has(pathOf(script));
  const complete = await saveAll(false).then(
    () => true,
    () => false,
  );
  // Files of other versions stay while another tab may run one, or an update is on its way.
  const alone = (await openPages()).length === 1;
  const { installing, waiting } = self.registration;
  if (complete && pageIsCurrent && alone && !installing && !waiting) await store.keepOnly(SITE_FILES);
  tell(page, { kind: "checked", complete, pageIsCurrent });
}

async function openPages(): Promise<Client[]> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.filter((page) => page.url.startsWith(root));
}

function tell(page: Client | ServiceWorker | MessagePort, message: FromServiceWorker): void {
  page.postMessage(message);
}
