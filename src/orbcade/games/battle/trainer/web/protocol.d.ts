// Written by scripts/protocol_types.py from Python's types. Do not edit.

import type { CountedDrag, DragEvent, FallEvent, PopEvent } from "../../web/protocol.js";

export type AttemptView = {
  path: number[];
  combos: number;
  passed: boolean | null;
  speed_tenths: number | null;
  board: string;
  best: CountedDrag | null;
  is_graded: boolean;
  stars: number;
};

export type DragReport = {
  path: number[];
  combos: number;
  passed: boolean | null;
  speed_tenths: number | null;
};

export type FinishEvent = {
  type: "finish";
};

export type GameAdvice = {
};

export type GameEvent = DragEvent | PopEvent | FallEvent | GradeEvent | FinishEvent;

export type GameSettings = {
  drill: "combos" | "row" | "cross" | "ell" | "cascade" | "clear";
  size: "5x4" | "6x5" | "6x6" | "7x6";
  seconds: 0 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 23 | 24 | 25 | 26 | 27 | 28 | 29 | 30;
  boards: string;
};

export type GameTools = {
  retry: { args: { board?: string; path?: string; drill?: "combos" | "row" | "cross" | "ell" | "cascade" | "clear" }; answer: Retry };
  solve: { args: { board?: string; swaps?: number }; answer: CountedDrag };
};

export type GameTypes = {
  settings: GameSettings;
  view: TrainerView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
};

export type GradeEvent = {
  type: "grade";
};

export type Retry = {
  drag: DragReport;
  events: (DragEvent | PopEvent | FallEvent)[];
};

export type TrainerView = {
  board: string | null;
  boards: number;
  drag_ms: number;
  most_swaps: number;
  stars: (number | null)[];
  last: AttemptView | null;
};
