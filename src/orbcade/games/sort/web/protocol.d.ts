// Written by scripts/protocol_types.py from Python's types. Do not edit.

export type FinishedEvent = {
  type: "finished";
  tube: number;
  color: string;
};

export type GameAdvice = {
  solution: { args: Record<string, never>; answer: SolutionAdvice };
};

export type GameEvent = MovedEvent | FinishedEvent | SolvedEvent | { type: "undo" | "redo" | "restart" };

export type GameSettings = {
  colors: 4 | 6 | 8 | 10;
  difficulty: "easy" | "normal" | "hard" | "expert";
  classic: false | true;
  journey: number;
  custom: string;
  mix: "steered" | "classic" | "custom";
  level: string;
  par: number;
};

export type GameTools = {
  journey: { args: Record<string, never>; answer: JourneyStage[] };
  read: { args: { text?: string; top_first?: false | true }; answer: PastedLevel };
  solve: { args: { level?: string }; answer: SolutionView };
  is_lost: { args: { level?: string }; answer: boolean };
};

export type GameTypes = {
  settings: GameSettings;
  view: SortView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
};

export type JourneyStage = {
  colors: number;
  difficulty: string;
  first: number;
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

export type PastedLevel = {
  level: string;
  capacity: number;
  names: Record<string, string>;
};

export type SolutionAdvice = {
  solvable: boolean | null;
  optimal: boolean;
  moves: [number, number][];
  back: number;
};

export type SolutionView = {
  solvable: boolean | null;
  optimal: boolean;
  moves: [number, number][];
};

export type SolvedEvent = {
  type: "solved";
};

export type SortView = {
  tubes: string[];
  capacity: number;
  moves: number;
  par: number;
  legal: LegalMove[];
  stuck: boolean;
};
