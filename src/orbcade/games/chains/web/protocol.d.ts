// Written by scripts/protocol_types.py from Python's types. Do not edit.

export type GroupView = {
  color: string;
  cells: [number, number][];
};

export type StepView = {
  groups: GroupView[];
  cleared: [number, number][];
  garbage: number;
  field: string[];
};
