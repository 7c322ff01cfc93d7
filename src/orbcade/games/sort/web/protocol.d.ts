// Written by scripts/protocol_types.py from Python's types. Do not edit.

export type FinishedEvent = {
  type: "finished";
  tube: number;
  color: string;
};

export type GameAdvice = {
  solution: { args: Record<string, never>; answer: SolutionAdvice };
};

export type GameEvent = MovedEvent | PouredEvent | RevealedEvent | TubeAddedEvent | FinishedEvent | SolvedEvent | { type: "undo" | "redo" | "restart" };

export type GameSettings = {
  colors: 4 | 6 | 8 | 10 | 12 | 14;
  difficulty: "easy" | "normal" | "hard" | "expert";
  classic: false | true;
  journey: number;
  custom: string;
  capacity?: 4 | 5 | 6;
  spares?: 2 | 1;
  pour?: false | true;
  hidden?: false | true;
  trail?: number;
  redeal?: number;
  mix: "steered" | "classic" | "custom" | "trail";
  place?: "" | "meadow" | "forest" | "peaks" | "falls" | "canyon" | "fair" | "reef" | "marsh" | "glacier" | "caves" | "volcano" | "observatory" | "stars";
  level: string;
  par: number;
};

export type GameTools = {
  read: { args: { text?: string; top_first?: false | true; columns?: false | true }; answer: PastedLevel };
  read_picture: { args: { width?: number; height?: number; pixels?: string }; answer: PicturedLevel };
  solve: { args: { level?: string; capacity?: number; pour?: false | true }; answer: SolverAnswer };
  is_lost: { args: { level?: string }; answer: boolean };
};

export type GameTypes = {
  settings: GameSettings;
  view: SortView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
  progress: JourneyProgress;
};

export type JourneyChapter = {
  place: string;
  first: number;
};

export type JourneyProgress = {
  won: [number, number][];
  open: number;
  next: number;
  stars: number;
  wave: number;
  chapters: JourneyChapter[];
  unlocks: Unlock[];
};

export type LegalMove = {
  from: number;
  to: number;
  run: number;
};

export type MovedEvent = {
  type: "moved";
  from: number;
  to: number;
  color: string;
};

export type Note = {
  code: string;
  details: Record<string, number | string>;
  message: string;
};

export type PastedLevel = {
  level: string;
  capacity: number;
  names: Record<string, string>;
  tints: Record<string, string>;
  pour: boolean | null;
  notes: Note[];
};

export type PicturedLevel = {
  level: string;
  capacity: number;
  names: Record<string, string>;
  tints: Record<string, string>;
  pour: boolean | null;
  notes: Note[];
  sure: boolean;
  boxes: [number, number, number, number][];
};

export type PouredEvent = {
  type: "poured";
  from: number;
  to: number;
  color: string;
  balls: number;
};

export type RevealedEvent = {
  type: "revealed";
  tube: number;
  color: string;
};

export type SolutionAdvice = {
  solvable: boolean | null;
  optimal: boolean;
  moves: [number, number][];
  back: number;
};

export type SolvedEvent = {
  type: "solved";
};

/** With hidden balls, the moves only lead to the next one that is worth uncovering. */
export type SolverAnswer = {
  solvable: boolean | null;
  optimal: boolean;
  moves: [number, number][];
  positions: string[][];
  uncovers: number | null;
  risk: number;
  one_more_tube: boolean | null;
  playable: boolean;
};

export type SortView = {
  tubes: string[];
  capacity: number;
  moves: number;
  par: number | null;
  legal: LegalMove[];
  stuck: boolean;
  colors: string;
  pour: boolean;
  can_add_tube: boolean;
};

export type TubeAddedEvent = {
  type: "tube_added";
  tube: number;
};

export type Unlock = {
  kind: "balls" | "tubes" | "background";
  name: string;
  stars: number;
  unlocked: boolean;
};
