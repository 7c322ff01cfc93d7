// What the page and its workers send each other.

import type { OfflineSite } from "shell/protocol.js";

/** Workers have no import map, so each is sent all that it must know of the site. */
export type Site = OfflineSite & { url: string; cache: string; database: string };

export type Failure = "download" | "unsupported" | "too_new" | "unsaved_elsewhere" | "crash";
export type StorageFault = "full" | "refused" | "private" | "damaged";

/** Python's. `elsewhere` means in another tab. */
export type Phase =
  | { name: "downloading"; loaded: number; total: number }
  | { name: "starting" | "running" | "elsewhere" }
  | { name: "failed"; failure: Failure };

export type Lane = "plain" | "search" | "live" | "files";
export type Job = { number: number; lane: Lane; pickled: Uint8Array };

export type Call =
  | { name: "download"; route: string }
  | { name: "upload"; route: string; file: File }
  | { name: "close" };

export type ToSessions =
  | { type: "load"; site: Site; makesSnapshot: boolean }
  | { type: "start"; site: Site }
  | { type: "request"; text: string }
  | { type: "call"; number: number; call: Call }
  | { type: "result"; number: number; result: Uint8Array | null };

export type FromSessions =
  | { type: "progress"; phase: Phase }
  | { type: "downloaded" | "open" | "displaced" | "snapshotMade" }
  | { type: "failed"; failure: Failure }
  | { type: "storage"; fault: StorageFault | null }
  | { type: "message"; text: string }
  | { type: "answer"; number: number; text: string; bytes?: Uint8Array<ArrayBuffer> }
  | ({ type: "job" } & Job)
  | { type: "cancel"; number: number };

export type ToJobs = { site: Site; pickled: Uint8Array };
export type FromJobs =
  | { type: "started" }
  | { type: "result"; result: Uint8Array | null; memoryBytes: number };
