// Written by scripts/protocol_types.py from Python's types. Do not edit.

export interface BattleView {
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
}

export interface ComboEvent {
  type: "combo";
  count: number;
  orb: string;
  cells: number[];
  base: number;
  percent: number;
  heal: number;
  multiplier: number;
}

export interface DefeatEvent {
  type: "defeat";
  heal: number;
  hp: number;
}

export interface DragEvent {
  type: "drag";
  path: number[];
  times: number[];
  board: string;
}

export interface EnemyView {
  kind: string;
  max_hp: number;
  hit: number;
  weak: string;
  resists: string;
  shield: number;
  shifts: boolean;
  swap_limit: number;
}

export interface FallEvent {
  type: "fall";
  falls: [number, number][];
  board: string;
}

export interface GameAdvice {
  hint: { args: { swaps?: number }; answer: ScoredDrag };
  review: { args: { move?: number }; answer: Review };
  par: { args: Record<string, never>; answer: ParView };
}

export type GameEvent = DragEvent | ComboEvent | FallEvent | TotalEvent | StrikeEvent | HitEvent | ShiftEvent | DefeatEvent | StageEvent | HoldEvent | PutBackEvent | ParEvent;

export interface GameSettings {
  mode: "run" | "gauntlet";
  pace: "timed" | "relaxed";
  drag_ms: number;
}

export interface GameTools {
  read: { args: { board?: string }; answer: string };
  deal: { args: { seed?: string }; answer: string };
  resolve: { args: { board?: string; path?: string; weak?: "" | "E" | "T" | "V" | "D"; resists?: "" | "E" | "T" | "V" | "D"; shield?: number }; answer: ResolvedDrag };
  solve: { args: { board?: string; swaps?: number; goal?: "combos" | "damage"; weak?: "" | "E" | "T" | "V" | "D"; resists?: "" | "E" | "T" | "V" | "D"; shield?: number }; answer: ScoredDrag };
  numbers: { args: Record<string, never>; answer: RuleNumbers };
}

export interface GameTypes {
  settings: GameSettings;
  view: BattleView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
}

export interface HitEvent {
  type: "hit";
  damage: number;
  hp: number;
}

export interface HoldEvent {
  type: "hold";
}

export interface ParEvent {
  type: "par";
}

export interface ParView {
  moves: number;
  hp: number;
  stages: number;
}

export interface PutBackEvent {
  type: "put_back";
}

export interface ResolvedDrag {
  events: (DragEvent | ComboEvent | FallEvent | TotalEvent)[];
}

export interface Review {
  moves: number;
  board: string;
  enemy: EnemyView;
  played: ScoredDrag;
  with_refills: ScoreView;
  best: ScoredDrag;
  longer: ScoredDrag | null;
}

export interface RuleNumbers {
  constants: Record<string, number>;
  enemies: EnemyView[];
  gauntlet: EnemyView[];
}

export interface ScoreView {
  combos: number;
  damage: number;
  heal: number;
}

export interface ScoredDrag {
  combos: number;
  damage: number;
  heal: number;
  path: number[];
}

export interface ShiftEvent {
  type: "shift";
  enemy: EnemyView;
}

export interface StageEvent {
  type: "stage";
  stage: number;
  enemy: EnemyView;
}

export interface StrikeEvent {
  type: "strike";
  hp: number;
  enemy_hp: number;
}

export interface TotalEvent {
  type: "total";
  combos: number;
  damage: number;
  heal: number;
  blocked: boolean;
}
