// Written by scripts/protocol_types.py from Python's types. Do not edit.

export type ChainView = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
  after: string[];
};

export type ExerciseSettings = {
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
  field: string;
  pairs: string;
  goal: string;
  waiting: number;
};

export type GameTools = {
  read: { args: { link?: string }; answer: StudyView };
  write: { args: { link?: string }; answer: Record<string, string> };
  look: { args: { columns?: string }; answer: ChainView };
  place: { args: { columns?: string; pairs?: string; goal?: string; placement?: string }; answer: JudgedTurn };
  trigger: { args: { columns?: string }; answer: TriggerView | null };
  bot: { args: { columns?: string; pairs?: string; style?: "build" | "fight" }; answer: PlacementView };
  solve: { args: { columns?: string; pairs?: string; goal?: string }; answer: PuzzleSolutionView };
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
  after: string[];
  colors: string;
  placement: PlacementView;
  cells: [[number, number], [number, number]];
  meets_goal: boolean;
};

export type LessonView = {
  name: string;
  exercises: ExerciseView[];
};

export type PlacedEvent = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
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
  field: string[];
  pairs: string[];
  placed: number;
  can_place: boolean;
  goal: GoalView;
  waiting: number;
  try: number;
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
  garbage: number;
  cleared: [number, number][];
  field: string[];
};

export type StudyView = {
  field: string[];
  pairs: string[];
  goal: GoalView | null;
  seed: string;
  skip: number;
  turns: JudgedTurn[];
  at: number;
  first_overflow: number | null;
};

export type TakeBackEvent = {
  type: "back" | "retry";
};

export type TriggerView = {
  field: string[];
  steps: ScoredStep[];
  garbage: number;
  after: string[];
  color: string;
  cells: [number, number][];
};
