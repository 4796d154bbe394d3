// The one way a file of the site is fetched and kept. The page, the engine's worker and the service
// worker all use it and share its cache, so no byte is downloaded twice.

export interface SiteFile {
  path: string;
  size: number;
  sha256: string;
}

type OnBytes = (received: number) => void;

const STALL_MS = 20_000;

export class FileStore {
  readonly root: string;

  /** `root` is the site's address. Other sites on this origin, even copies of this one, have other caches. */
  constructor(root: string) {
    this.root = root;
  }

  /** The file, from the cache if it is sound there, else downloaded. Rejects if neither works. */
  async load(file: SiteFile, onBytes?: OnBytes): Promise<ArrayBuffer> {
    const saved = await this.saved(file);
    if (saved) return saved;
    const data = await this.download(file, onBytes);
    // With storage full or forbidden, the app still runs online.
    await this.save(file, data).catch(() => {});
    return data;
  }

  /** Make sure that the cache has a sound copy. Rejects if it cannot. */
  async keep(file: SiteFile, onBytes?: OnBytes): Promise<void> {
    if (!(await this.saved(file))) await this.save(file, await this.download(file, onBytes));
  }

  /** The cached response as it is, which may be damaged. */
  async unchecked(file: SiteFile): Promise<Response | undefined> {
    return this.match(this.key(file));
  }

  /** Whatever is kept for this address, for a tab that still runs an older version. */
  async leftOver(address: string): Promise<Response | undefined> {
    return this.match(address, { ignoreSearch: true });
  }

  /** Delete all of this site's files but these. */
  async keepOnly(files: SiteFile[]): Promise<void> {
    const wanted = new Set(files.map((file) => this.key(file)));
    const cache = await this.cache();
    for (const request of await cache.keys()) {
      if (!wanted.has(request.url)) await cache.delete(request);
    }
  }

  private async cache(): Promise<Cache> {
    return caches.open(`packseer:${new URL(this.root).pathname}`);
  }

  private key(file: SiteFile): string {
    return `${this.root}${file.path}?sha256=${file.sha256}`;
  }

  private async match(key: string, options?: CacheQueryOptions): Promise<Response | undefined> {
    const cache = await this.cache().catch(() => undefined);
    return cache?.match(key, options).catch(() => undefined);
  }

  private async saved(file: SiteFile): Promise<ArrayBuffer | undefined> {
    const data = await (await this.unchecked(file))?.arrayBuffer().catch(() => undefined);
    return data && (await isSound(file, data)) ? data : undefined;
  }

  private async save(file: SiteFile, data: ArrayBuffer): Promise<void> {
    await (await this.cache()).put(this.key(file), responseFor(file.path, data));
  }

  private async download(file: SiteFile, onBytes?: OnBytes): Promise<ArrayBuffer> {
    // The browser's own cache has what the page already loaded, but its copy may be another version's.
    for (const cache of ["force-cache", "reload"] as const) {
      const data = await receive(this.root + file.path, cache, onBytes);
      if (data && (await isSound(file, data))) return data;
    }
    throw new Error(`The server has no sound copy of ${file.path}.`);
  }
}

/** A response that the browser will accept as this file. */
export function responseFor(path: string, data: ArrayBuffer): Response {
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
  return new Response(data, { headers: { "Content-Type": type } });
}

/** Adds up the progress of several files. Give each one's callback to `load` or `keep`. */
export function progressOver(files: SiteFile[], report: (done: number) => void) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const received = new Map<SiteFile, number>();
  return (file: SiteFile): OnBytes =>
    (bytes) => {
      received.set(file, Math.min(bytes, file.size));
      report([...received.values()].reduce((sum, part) => sum + part, 0) / total);
    };
}

const TYPES: Record<string, string> = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
  webp: "image/webp",
  woff2: "font/woff2",
};

async function isSound(file: SiteFile, data: ArrayBuffer): Promise<boolean> {
  if (data.byteLength !== file.size) return false;
  // A page served over plain HTTP has no hashing.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/** The body, or undefined for an error page. Rejects if the connection fails or goes silent. */
async function receive(address: string, cache: RequestCache, onBytes?: OnBytes) {
  const stall = new AbortController();
  const wait = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = wait();
  try {
    const response = await fetch(address, { cache, signal: stall.signal });
    if (!response.ok || !response.body) return undefined;
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = wait();
      chunks.push(part.value);
      received += part.value.length;
      onBytes?.(received);
    }
    return await new Blob(chunks).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}
