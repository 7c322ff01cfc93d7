// Written by scripts/protocol_types.py from Python's types. Do not edit.

export interface FinishedEvent {
  type: "finished";
  tube: number;
  color: string;
}

export interface GameAdvice {
  solution: { args: Record<string, never>; answer: SolutionAdvice };
}

export type GameEvent = MovedEvent | FinishedEvent | SolvedEvent;

export interface GameSettings {
  colors: 4 | 6 | 8 | 10;
  difficulty: "easy" | "normal" | "hard" | "expert";
  classic: false | true;
  journey: number;
  custom: string;
  mix: "steered" | "classic" | "custom";
  level: string;
  par: number;
}

export interface GameTools {
  journey: { args: Record<string, never>; answer: JourneyStage[] };
  read: { args: { text?: string; top_first?: false | true }; answer: PastedLevel };
  solve: { args: { level?: string }; answer: SolutionView };
  is_lost: { args: { level?: string }; answer: boolean };
}

export interface GameTypes {
  settings: GameSettings;
  view: SortView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
}

export interface JourneyStage {
  colors: number;
  difficulty: string;
  first: number;
}

export interface LegalMove {
  from: number;
  to: number;
  run: number;
}

export interface MovedEvent {
  type: "moved";
  from: number;
  to: number;
  color: string;
}

export interface PastedLevel {
  level: string;
  capacity: number;
  names: Record<string, string>;
}

export interface SolutionAdvice {
  solvable: boolean | null;
  optimal: boolean;
  moves: [number, number][];
  back: number;
}

export interface SolutionView {
  solvable: boolean | null;
  optimal: boolean;
  moves: [number, number][];
}

export interface SolvedEvent {
  type: "solved";
}

export interface SortView {
  tubes: string[];
  capacity: number;
  moves: number;
  par: number;
  star_limits: number[];
  legal: LegalMove[];
  stuck: boolean;
}
