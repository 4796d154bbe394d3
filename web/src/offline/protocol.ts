// What the page and the service worker say to each other.

export type ToServiceWorker =
  /** Check every file and fetch any that is missing. `script` tells which version the page runs. */
  | { kind: "check"; script: string }
  /** The player accepted the update. */
  | { kind: "take-over" };

export type FromServiceWorker =
  { kind: "saving"; done: number } | { kind: "checked"; complete: boolean; pageIsCurrent: boolean };
