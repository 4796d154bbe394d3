// One worker's life: it starts, answers, and if it dies or goes silent, says so exactly once.
import type { Fault, Report, Request } from "./protocol";

export interface Listener {
  downloading(done: number): void;
  loaded(): void;
  ready(): void;
  reply(json: string): void;
  fault(fault: Fault, detail: string): void;
}

// Counted in ticks, not by the clock: a phone that sleeps stops the worker and the ticks together.
const TICK_MS = 1000;
const SILENT_TICKS = 45;

export class Connection {
  private readonly listener: Listener;
  private worker: Worker;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private secondTry = false;
  private closed = false;

  constructor(listener: Listener) {
    this.listener = listener;
    this.worker = this.spawn();
  }

  send(request: Request): void {
    if (request.kind !== "cancel") this.expectNews("stopped");
    this.worker.postMessage(request);
  }

  private spawn(): Worker {
    // For device.ts.
    const name = JSON.stringify({ platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints });
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name });
    worker.onmessage = (event) => this.closed || this.hear(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a bare event.
      if (event.message) this.close("stopped", event.message);
      else this.close("download", "The worker's script did not load.");
    };
    this.expectNews("start");
    return worker;
  }

  private hear(report: Report): void {
    clearInterval(this.watchdog);
    switch (report.kind) {
      case "downloading":
        this.expectNews("download");
        this.listener.downloading(report.done);
        break;
      case "loaded":
        this.expectNews("start");
        this.listener.loaded();
        break;
      case "ready":
        if (report.lock)
          navigator.locks.request(report.lock, () => this.close("stopped", "The worker ended."));
        this.listener.ready();
        break;
      case "fetching":
        this.expectNews("stopped");
        break;
      case "reply":
        this.listener.reply(report.json);
        break;
      case "fault":
        if (report.mended && !this.secondTry) {
          this.secondTry = true;
          this.worker.terminate();
          this.worker = this.spawn();
        } else this.close(report.fault, report.detail);
    }
  }

  private expectNews(otherwise: Fault): void {
    clearInterval(this.watchdog);
    let ticks = 0;
    this.watchdog = setInterval(() => {
      if (++ticks >= SILENT_TICKS) this.close(otherwise, "The worker went silent.");
    }, TICK_MS);
  }

  private close(fault: Fault, detail: string): void {
    if (this.closed) return;
    this.closed = true;
    clearInterval(this.watchdog);
    this.worker.terminate();
    this.listener.fault(fault, detail);
  }
}
