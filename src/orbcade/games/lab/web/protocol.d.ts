// Written by scripts/protocol_types.py from Python's types. Do not edit.

import type { RuleSetView } from "../../chains/web/protocol.js";

export type ChainView = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
  points: number | null;
  after: string[];
};

export type ExerciseSettings = {
  rules: string;
  field: string;
  pairs: string;
  goal: string;
  waiting: number;
};

export type ExerciseView = {
  settings: ExerciseSettings;
  guide: GuideStep[];
};

export type GameAdvice = {
  hint: { args: Record<string, never>; answer: PuzzleHint | null };
  solution: { args: Record<string, never>; answer: PuzzleSolutionView };
};

export type GameEvent = PlacedEvent | TakeBackEvent | ResignEvent;

export type GameSettings = {
  difficulty: "easy" | "normal" | "hard" | "expert";
  kind: "any" | "chain" | "clear";
  rules: "standard" | "tsu";
  puzzle: string;
  field: string;
  pairs: string;
  goal: string;
  waiting: number;
  pasted: false | true;
  rated?: false | true;
  opponent_rating?: number;
};

export type GameTools = {
  read: { args: { link?: string; rules?: "standard" | "tsu" }; answer: StudyView };
  write: { args: { link?: string }; answer: Record<string, string> };
  look: { args: { columns?: string; rules?: "standard" | "tsu" }; answer: ChainView };
  place: { args: { columns?: string; rules?: "standard" | "tsu"; pairs?: string; goal?: string; popped?: string; placement?: string }; answer: JudgedTurn };
  trigger: { args: { columns?: string; rules?: "standard" | "tsu" }; answer: TriggerView | null };
  bot: { args: { columns?: string; rules?: "standard" | "tsu"; pairs?: string; style?: "build" | "fight" }; answer: PlacementView };
  solve: { args: { columns?: string; rules?: "standard" | "tsu"; pairs?: string; goal?: string; popped?: string }; answer: PuzzleSolutionView };
  lessons: { args: Record<string, never>; answer: LessonView[] };
};

export type GameTypes = {
  settings: GameSettings;
  view: PuzzleView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
};

export type GoalView = {
  chain: number;
  exact: boolean;
  target: string;
  quota: QuotaView | null;
  text: string;
};

export type GuideStep = {
  field: string[];
  placement: PlacementView;
};

export type JudgedTurn = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
  points: number | null;
  after: string[];
  colors: string;
  placement: PlacementView;
  cells: [[number, number], [number, number]];
  meets_goal: boolean;
};

export type LessonView = {
  name: string;
  chapter: string;
  exercises: ExerciseView[];
};

export type PlacedEvent = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
  points: number | null;
  after: string[];
  colors: string;
  placement: PlacementView;
  cells: [[number, number], [number, number]];
  type: "placed";
  cancelled: number;
  dropped: number;
};

export type PlacementView = {
  column: number;
  turn: number;
};

export type PuzzleHint = {
  back: number;
  placement: PlacementView;
};

export type PuzzleSolutionView = {
  solvable: boolean | null;
  turns: JudgedTurn[];
};

export type PuzzleView = {
  rules: RuleSetView;
  field: string[];
  pairs: string[];
  placed: number;
  can_place: boolean;
  goal: GoalView;
  waiting: number;
  try: number;
};

export type QuotaView = {
  kind: string;
  amount: number;
  exact: boolean;
  target: string;
};

export type ResignEvent = {
  type: "resign";
};

export type ScoredGroup = {
  color: string;
  cells: [number, number][];
  garbage: number;
};

/** A step of a chain, with the parts that its garbage adds up from. */
export type ScoredStep = {
  groups: ScoredGroup[];
  group_bonus: number;
  step_bonus: number;
  points: StepPoints | null;
  garbage: number;
  cleared: [number, number][];
  field: string[];
};

export type StepPoints = {
  of_balls: number;
  multiplier: number;
};

export type StudyView = {
  rules: RuleSetView;
  field: string[];
  pairs: string[];
  goal: GoalView | null;
  seed: string;
  skip: number;
  palette: string;
  turns: JudgedTurn[];
  at: number;
  first_overflow: number | null;
  notes: string[];
};

export type TakeBackEvent = {
  type: "back" | "retry";
};

export type TriggerView = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
  points: number | null;
  after: string[];
  color: string;
  cells: [number, number][];
};
