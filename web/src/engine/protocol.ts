// What the bridge and the worker say to each other. The worker answers one request at a time.
import type { Message } from "./messages";

export type Request =
  | { kind: "start"; ticket: number; name: string; json: string }
  | { kind: "resume"; ticket: number }
  /** The only request that gets no reply. */
  | { kind: "cancel"; ticket: number };

export type Fault = "download" | "start" | "stopped";

export type Report =
  | { kind: "downloading"; done: number }
  | { kind: "loaded" }
  /** The worker holds the Web Lock named `lock` for as long as it lives. */
  | { kind: "ready"; lock?: string }
  /** A call waits for a file, and more of it has just arrived. */
  | { kind: "fetching" }
  | { kind: "reply"; json: string }
  /** `mended` means that a damaged file was replaced, so a new worker may well start. */
  | { kind: "fault"; fault: Fault; detail: string; mended?: boolean };

/** A reply's JSON, from packseer.api.dispatch. */
export type Reply = { result: unknown } | { error: Message | string } | { done: number; best: unknown };
