// The page's way into Python. Every promise made here settles, whatever happens to the worker.

import { signal } from "@preact/signals";
import { t, word } from "../locales";
import { Connection } from "./connection";
import type { Calls, Searches } from "./messages";
import type { Fault, Reply } from "./protocol";

/** `done` runs from 0 to 1. `message` is for the player; `detail` is for a bug report. */
export type EngineStatus =
  | { state: "idle" | "starting" | "ready" }
  | { state: "downloading"; done: number }
  | { state: "failed"; fault: Fault; message: string; detail: string };

export const engineStatus = signal<EngineStatus>({ state: "idle" });
/** Goes up each time the engine is started again after a failure. */
export const restarts = signal(0);

export interface SearchOptions<Result> {
  onProgress?: (done: number, best: Result) => void;
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

/** Run an api call. Calls run in order, and ahead of searches. Rejects with an Error to show the player. */
export function call<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name]["args"],
  options: { signal?: AbortSignal } = {},
): Promise<Calls[Name]["result"]> {
  return submit(calls, name, JSON.stringify(args), options);
}

/** Run a long search, a slice at a time. Resolves with its answer. */
export function search<Name extends keyof Searches>(
  name: Name,
  args: Searches[Name]["args"],
  options: SearchOptions<Searches[Name]["result"]> = {},
): Promise<Searches[Name]["result"]> {
  return submit(searches, name, JSON.stringify(args), options);
}

/** A call that gives the engine something to remember. It is made again whenever the worker restarts. */
export function setUp<Name extends keyof Calls>(
  name: Name,
  args: Calls[Name]["args"],
): Promise<Calls[Name]["result"]> {
  const json = JSON.stringify(args);
  const key = name + json;
  const made = submit<Calls[Name]["result"]>(calls, name, json, {});
  setUps.delete(key);
  setUps.set(key, { name, json });
  made.catch((error) => error instanceof Refusal && setUps.delete(key));
  return made;
}

/** Start the worker, unless it is running. The first call does this too, but never after a failure. */
export function startEngine(): void {
  if (connection) return;
  const again = engineStatus.peek().state === "failed";
  connection = new Connection({
    downloading: (done) => {
      engineStatus.value = { state: "downloading", done: Math.floor(done * 100) / 100 };
    },
    loaded: () => {
      engineStatus.value = { state: "starting" };
    },
    ready: () => {
      engineStatus.value = { state: "ready" };
      pump();
    },
    reply: (json) => {
      settle(JSON.parse(json));
      // After the caller's own `then`, so that a call made there goes ahead of the next slice.
      queueMicrotask(pump);
    },
    fault,
  });
  engineStatus.value = { state: "starting" };
  // Nobody waits for these: a failure shows in engineStatus, or in the next call.
  for (const { name, json } of setUps.values()) submit(calls, name, json, {}).catch(() => {});
  submit(chores, WARM_UP, "{}", {}).catch(() => {});
  if (again) restarts.value++;
}

/** The engine's own answer that the input is bad. */
class Refusal extends Error {}

interface Job {
  ticket: number;
  name: string;
  json: string;
  queue: Set<Job>;
  begun: boolean;
  aborted: boolean;
  onProgress?: (done: number, best: never) => void;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

const WARM_UP = "shop.warm_up";

const calls = new Set<Job>();
const searches = new Set<Job>();
const chores = new Set<Job>();
const byUrgency = [calls, searches, chores];
const setUps = new Map<string, { name: string; json: string }>();
let connection: Connection | undefined;
let running: Job | undefined;
let tickets = 0;

function submit<Result>(queue: Set<Job>, name: string, json: string, options: SearchOptions<Result>) {
  return new Promise<Result>((resolve, reject) => {
    const { signal, onProgress } = options;
    signal?.throwIfAborted();
    const status = engineStatus.peek();
    if (status.state === "failed") throw new Error(status.message);
    startEngine();
    const ticket = ++tickets;
    const job: Job = { ticket, name, json, queue, begun: false, aborted: false, onProgress, resolve, reject };
    signal?.addEventListener("abort", () => abort(job, signal.reason));
    queue.add(job);
    pump();
  });
}

function abort(job: Job, reason: unknown): void {
  job.aborted = true;
  job.reject(reason);
  const unfinished = job.queue.delete(job) || job === running;
  if (unfinished && job.begun) connection?.send({ kind: "cancel", ticket: job.ticket });
}

/** Send the most urgent job, if the worker is free. */
function pump(): void {
  if (running || !connection || engineStatus.peek().state !== "ready") return;
  const [job] = byUrgency.find((queue) => queue.size) ?? [];
  // Tests wait on this, since a screen may draw before all its answers have come.
  document.documentElement.toggleAttribute("data-working", !!job);
  if (!job) return;
  const { ticket, name, json } = job;
  connection.send(job.begun ? { kind: "resume", ticket } : { kind: "start", ticket, name, json });
  job.queue.delete(job);
  job.begun = true;
  running = job;
}

function settle(reply: Reply): void {
  const job = running;
  running = undefined;
  if (!job || job.aborted) return;
  if ("error" in reply) job.reject(new Refusal(word(reply.error)));
  else if ("result" in reply) job.resolve(reply.result);
  else {
    job.queue.add(job);
    queueMicrotask(() => job.aborted || job.onProgress?.(reply.done, reply.best as never));
  }
}

function fault(kind: Fault, detail: string): void {
  const message = t("engine-fault", { kind });
  const lost = [running, ...calls, ...searches, ...chores];
  connection = undefined;
  running = undefined;
  for (const queue of byUrgency) queue.clear();
  for (const job of lost) job?.reject(new Error(message));
  engineStatus.value = { state: "failed", fault: kind, message, detail };
}
