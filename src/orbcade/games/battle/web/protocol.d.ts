// Written by scripts/protocol_types.py from Python's types. Do not edit.

import type { ErrorInfo } from "../../../web/protocol.js";

export type BattleView = {
  board: string;
  drag_ms: number;
  held: number[] | null;
  hp: number;
  max_hp: number;
  stage: number;
  stages: number | null;
  enemy: EnemyView;
  enemy_hp: number;
  countdown: number;
  moves: number;
  turns: [number, number, number][];
  par: ParView | null;
};

export type ComboEvent = {
  type: "combo";
  count: number;
  orb: string;
  cells: number[];
  base: number;
  percent: number;
  damage: number;
  heal: number;
  multiplier: number;
};

/** On a board that has no damage. */
export type CountedDrag = {
  path: number[];
  combos: number;
};

export type DefeatEvent = {
  type: "defeat";
  heal: number;
  hp: number;
};

export type DragEvent = {
  type: "drag";
  path: number[];
  times: number[];
  board: string;
};

export type EnemyView = {
  kind: string;
  max_hp: number;
  hit: number;
  weak: "" | "E" | "T" | "V" | "D";
  resists: "" | "E" | "T" | "V" | "D";
  shield: number;
  shifts: boolean;
  swap_limit: number;
  limits_swaps: boolean;
};

export type FallEvent = {
  type: "fall";
  falls: [number, number][];
  board: string;
};

export type GameAdvice = {
  hint: { args: { swaps?: number }; answer: ScoredDrag };
  review: { args: { move?: number }; answer: Review };
  run_review: { args: Record<string, never>; answer: RunReview };
  verdict: { args: Record<string, never>; answer: Verdict };
};

export type GameEvent = DragEvent | ComboEvent | FallEvent | TotalEvent | StrikeEvent | HitEvent | ShiftEvent | DefeatEvent | StageEvent | HoldEvent | PutBackEvent | ParEvent;

export type GameSettings = {
  mode: "run" | "gauntlet";
  pace: "timed" | "relaxed";
  drag_ms: number;
};

export type GameTools = {
  read: { args: { board?: string }; answer: ReadBoard };
  deal: { args: { seed?: string; size?: "5x4" | "6x5" | "6x6" | "7x6"; six_colors?: false | true }; answer: string };
  resolve: { args: { board?: string; path?: string; weak?: "" | "E" | "T" | "V" | "D"; resists?: "" | "E" | "T" | "V" | "D"; shield?: number }; answer: ResolvedDrag };
  solve: { args: { board?: string; swaps?: number; goal?: "combos" | "damage"; weak?: "" | "E" | "T" | "V" | "D"; resists?: "" | "E" | "T" | "V" | "D"; shield?: number }; answer: ScoredDrag | CountedDrag };
  numbers: { args: Record<string, never>; answer: RuleNumbers };
};

export type GameTypes = {
  settings: GameSettings;
  view: BattleView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
};

export type HitEvent = {
  type: "hit";
  damage: number;
  hp: number;
};

export type HoldEvent = {
  type: "hold";
};

export type ParEvent = {
  type: "par";
};

export type ParView = {
  moves: number;
  hp: number;
  stages: number;
};

/** A combo that is only counted, since there is no damage to deal. */
export type PopEvent = {
  type: "pop";
  count: number;
  orb: string;
  cells: number[];
};

export type PutBackEvent = {
  type: "put_back";
};

export type ReadBoard = {
  board: string;
  path: number[] | null;
  notes: ErrorInfo[];
};

export type ResolvedDrag = {
  events: (DragEvent | PopEvent | FallEvent | ComboEvent | TotalEvent)[];
};

export type Review = {
  moves: number;
  board: string;
  enemy: EnemyView;
  played: ReviewedDrag;
  with_refills: ScoreView;
  best: ReviewedDrag;
  longer: ReviewedDrag | null;
};

export type ReviewedDrag = {
  combos: number;
  damage: number;
  heal: number;
  path: number[];
  events: (DragEvent | PopEvent | FallEvent | ComboEvent | TotalEvent)[];
};

export type RuleNumbers = {
  constants: Record<string, number>;
  enemies: EnemyView[];
  gauntlet: EnemyView[];
};

export type RunReview = {
  accuracy: number;
  damage: [number, number][];
  costliest: number | null;
};

export type ScoreView = {
  combos: number;
  damage: number;
  heal: number;
};

export type ScoredDrag = {
  combos: number;
  damage: number;
  heal: number;
  path: number[];
};

export type ShiftEvent = {
  type: "shift";
  enemy: EnemyView;
};

export type StageEvent = {
  type: "stage";
  stage: number;
  enemy: EnemyView;
};

export type StrikeEvent = {
  type: "strike";
  hp: number;
  enemy_hp: number;
};

export type TotalEvent = {
  type: "total";
  combos: number;
  damage: number;
  heal: number;
  blocked: boolean;
};

export type Verdict = {
  kind: "under" | "over" | "more_hp" | "less_hp" | "even" | "lost" | "deeper" | "shallower";
  count: number;
  medal: "gold" | "silver" | "bronze" | null;
};
