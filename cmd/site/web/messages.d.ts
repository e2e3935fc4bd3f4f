// What the page and a worker send each other, and what the builder tells them.

import type { Answer } from './api.js';

/** An editor.Request in Go. */
export interface Request {
  name: string;
  options: string[][];
  body: Uint8Array;
  files: { name: string; data: Uint8Array }[];
}

export type Reply = Answer | { error: string; needsFull: boolean };

export type ToWorker =
  | { kind: 'start'; module: WebAssembly.Module; lock: string }
  | { kind: 'request'; id: number; request: Request }
  | { kind: 'font'; id: number; font: Uint8Array | string }; // a string says why there is none

export type FromWorker =
  | { kind: 'locked' }
  | { kind: 'crashed' }
  | { kind: 'progress'; id: number; done: number; total: number }
  | { kind: 'reply'; id: number; reply: Reply }
  | { kind: 'font'; id: number; path: string };

/** The type of this name in Go says more. */
export interface Packed {
  path: string;
  size: number;
}
