// Written by scripts/protocol_types.py from Python's types. Do not edit.

export type GameAdvice = {
};

export type GameEvent = TookEvent | { type: "undo" | "redo" | "restart" };

export type GameSettings = {
  orbs: 9 | 21;
};

export type GameTools = {
};

export type GameTypes = {
  settings: GameSettings;
  view: HeapView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
};

export type HeapView = {
  orbs: number;
};

export type TookEvent = {
  type: "took";
  who: "player" | "rival";
  count: number;
};
