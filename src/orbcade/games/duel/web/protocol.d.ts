// Written by scripts/protocol_types.py from Python's types. Do not edit.

import type { RuleSetView, StepView } from "../../chains/web/protocol.js";

export type BoutFrame = {
  move: BoutMove;
  events: (LockEvent | SettleEvent | VerdictEvent | RoundEvent | SeatEvent)[];
  view: DuelView;
};

export type BoutMove = {
  text: string;
  at: number;
  seat: number;
};

export type BoutOverview = {
  settings: Record<string, boolean | number | string>;
  view: DuelView;
  is_cut_short: boolean;
  times: number[];
};

export type DuelView = {
  round: number;
  round_at: number;
  level: number;
  lives: number | null;
  wins: [number, number];
  handicap: number;
  verdict: VerdictView | null;
  ready: number[];
  sides: SideView[];
};

export type ExchangeView = {
  cancelled: number;
  sent: number;
};

/** The fields of `steering.Falling`. The page steers on from them. */
export type FallingView = {
  at: number;
  row_ms: number;
  soft_ms: number;
  rest_left_ms: number;
  column: number;
  row: number;
  turn: number;
  fallen_ms: number;
  lifts: number;
  wedged: boolean;
  soft: boolean;
  locked: boolean;
  hidden_rows: number;
};

/** A chain under way, with all that it takes to draw any moment of it. */
export type FiringView = {
  steps: number;
  garbage: number;
  at: number;
  landed: string[];
  chain: StepView[];
  exchanges: ExchangeView[];
};

export type FlagView = {
  at: number;
  verdict: "good" | "inaccuracy" | "mistake" | "blunder";
};

export type GameAdvice = {
};

export type GameEvent = LockEvent | SettleEvent | VerdictEvent | RoundEvent | SeatEvent;

export type GameSettings = {
  mode: "quick" | "campaign" | "versus" | "online" | "rated" | "solo" | "watch" | "practice";
  rules: "standard" | "tsu";
  difficulty: "auto" | "easy" | "medium" | "hard";
  opponent: number;
  challenger: number;
  challenger_difficulty: "auto" | "easy" | "medium" | "hard";
  lead: number;
  first_to: number;
  speed: "auto" | "easy" | "medium" | "hard";
  handicap: true | false;
  colors: 5 | 4;
  preview: 1 | 2;
  hard_drop: false | true;
  field: string;
  rival_field: string;
  queue: string;
  waiting: number;
  rival_waiting?: number;
  elapsed_ms?: number;
  all_clear?: false | true;
  rival_all_clear?: false | true;
  custom: false | true;
  first_row_ms: number;
  faster_every_ms: number;
  fastest_row_ms: number;
  soft_ms: number;
  lock_ms: number;
  step_ms: number;
  garbage_ms: number;
  next_pair_ms: number;
  countdown_ms: number;
  rated?: false | true;
  opponent_rating?: number;
};

export type GameTools = {
  rules: { args: Record<string, never>; answer: RulesInfo };
  bout: { args: { opponent?: number; difficulty?: "easy" | "medium" | "hard"; challenger?: number; challenger_difficulty?: "easy" | "medium" | "hard"; rules?: "standard" | "tsu"; seed?: string }; answer: BoutOverview };
  bout_frames: { args: { opponent?: number; difficulty?: "easy" | "medium" | "hard"; challenger?: number; challenger_difficulty?: "easy" | "medium" | "hard"; rules?: "standard" | "tsu"; seed?: string; first?: number; count?: number }; answer: BoutFrame[] };
};

export type GameTypes = {
  settings: GameSettings;
  view: DuelView;
  event: GameEvent;
  advice: GameAdvice;
  tools: GameTools;
  review: SectionReview;
};

export type LockEvent = {
  type: "lock";
  seat: number;
  at: number;
  number: number;
  colors: string;
  pivot: [number, number];
  turn: number;
  cells: [[number, number], [number, number]];
  field: string[];
  steps: StepView[];
};

export type MistakeView = {
  appeared_at: number;
  at: number;
  verdict: "good" | "inaccuracy" | "mistake" | "blunder";
  cost: number;
  reason: ReasonView;
  field: string[];
  pairs: string[];
  threat: number;
  played: OptionView;
  best: OptionView;
  retry: Record<string, boolean | number | string>;
  puzzle: PuzzleView | null;
};

/** The fields of `modes.Mode` that the page reads. */
export type ModeTraits = {
  people: number[];
  has_rival: boolean;
  default_difficulty: string;
  takes_custom_rules: boolean;
  takes_position: boolean;
  has_handicap: boolean;
  is_open_ended: boolean;
  may_stop_mid_round: boolean;
  stopping_loses: boolean;
  is_campaign: boolean;
};

/** One way to place a pair. */
export type OptionView = {
  cells: [[number, number], [number, number]];
  landed: string[];
  steps: StepView[];
  held: number;
};

/** One pair in the graph. */
export type PointView = {
  appeared_at: number;
  at: number;
  held: number;
  fired: number;
  sent: number;
  dropped: number;
  settled_at: number;
};

export type PuzzleView = {
  pairs: string[];
  chain: number;
  link: string;
};

export type ReasonView = {
  kind: "topped_out" | "ignored_garbage" | "fired_short" | "fired_early" | "buried_trigger" | "missed_fire" | "missed_extension" | "missed_pop" | "stacked_high" | "weak_shape";
  had: number;
  could: number;
  garbage: number;
};

export type RoundEvent = {
  type: "round";
  at: number;
};

export type RulesInfo = {
  modes: Record<string, ModeTraits>;
  rule_sets: Record<string, RuleSetView>;
  lives: number;
  speed_up_ms: number;
  bot_ratings: Record<string, Record<string, number[]>>;
};

export type SeatEvent = {
  type: "ready" | "stop";
  seat: number;
};

export type SeatReviewView = {
  seat: number;
  accuracy: number;
  counts: Record<string, number>;
  flags: FlagView[];
  costliest: MistakeView[];
};

export type SectionReview = {
  round: number;
  level: number;
  rules: RuleSetView;
  round_at: number;
  began_at: number;
  ended_at: number;
  is_from_start: boolean;
  graph: PointView[][];
  seats: SeatReviewView[];
};

export type SettleEvent = {
  type: "settle";
  seat: number;
  at: number;
  steps: number;
  cancelled: number;
  sent: number;
  dropped: number;
  points: number;
  all_clear: boolean;
  field: string[];
};

export type SideView = {
  field: string[];
  clock: number;
  number: number;
  inputs: number;
  colors: string | null;
  pair: FallingView | null;
  next: string[];
  waiting: number;
  cycle: number;
  firing: FiringView | null;
  all_clear: boolean;
  out: boolean;
  score: number;
  best_chain: number;
};

export type VerdictEvent = {
  at: number;
  winner: number | null;
  forfeit: boolean;
  type: "verdict";
};

export type VerdictView = {
  at: number;
  winner: number | null;
  forfeit: boolean;
};
