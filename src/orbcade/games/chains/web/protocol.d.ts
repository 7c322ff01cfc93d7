// Written by scripts/protocol_types.py from Python's types. Do not edit.

export type GroupView = {
  color: string;
  cells: [number, number][];
};

export type MarginView = {
  targets: number[];
  starts_ms: number;
  every_ms: number;
};

/** What the page reads of a `RuleSet`. */
export type RuleSetView = {
  name: string;
  hidden_rows: number;
  margin: MarginView | null;
  has_deck: boolean;
  has_timing: boolean;
  has_handicap: boolean;
};

export type StepView = {
  groups: GroupView[];
  cleared: [number, number][];
  garbage: number;
  points: number;
  field: string[];
};
