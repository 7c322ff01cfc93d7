// Written by scripts/protocol_types.py from Python's types. Do not edit.

/** What the page is given before it connects. */
export type Boot = {
  root: string;
  home: string;
  games: Manifest[];
  folders: string[];
  preferences: Record<string, string>;
  access: "local" | "lan" | "public";
  site: string;
  profile: ProfileInfo;
  was_signed_out: boolean;
  is_routed: boolean;
  offline: OfflineSite | null;
};

export type CategoryLeaderboard = {
  category: Record<string, boolean | number | string>;
  count: number;
  entries: LeaderboardEntry[];
  is_outdated: boolean;
};

export type CategoryStatistics = {
  category: Record<string, boolean | number | string>;
  played: number;
  won: number;
  lost: number;
  helped: number;
  streak: number;
  best_streak: number;
  time_ms: number;
  bests: Record<string, number>;
  recent: RecentGame[];
};

/** One of a few values. A switch is a choice of False and True. */
export type Choice = {
  name: string;
  values: (boolean | number | string)[];
  default: boolean | number | string;
  omit_default: boolean;
};

/** One game a day for everyone. */
export type Daily = {
  options: Record<string, boolean | number | string>;
  ranked_by: string[];
  timed_from_first_move: boolean;
};

export type DailyArchive = {
  today: string;
  ends_in_ms: number;
  streak: number;
  attempts: GameInfo[];
};

export type DailyCalendar = {
  streaks: DailyStreaks;
  days: Record<string, Record<string, GameInfo>>;
};

export type DailyLeaderboard = {
  day: string;
  may_watch: boolean;
  boards: CategoryLeaderboard[];
};

export type DailyStanding = {
  status: "new" | "begun" | "done";
  streak: number;
  attempt: GameInfo | null;
};

/** Of days with any game's daily. */
export type DailyStreaks = {
  current: number;
  longest: number;
  full_days: number;
};

/** An error as JSON. */
export type ErrorInfo = {
  code: string;
  details: Record<string, number | string | ErrorInfo>;
  message: string;
};

/** A request failed, or if `ref` is null, the connection or the room did. */
export type ErrorPush = {
  type: "error";
  code: string;
  details: Record<string, number | string | ErrorInfo>;
  message: string;
  ref: number | null;
};

export type Frame<View = unknown, GameEvent = unknown> = {
  move: MoveInfo;
  events: GameEvent[];
  view: View;
  measures: Record<string, number>;
};

export type GameCareer = {
  played: number;
  time_ms: number;
  ladders: LadderStanding[];
  matches: MatchStanding | null;
  tracks: MilestoneStanding[];
  achievements: MilestoneStanding[];
};

/** A stored game, without its moves. */
export type GameInfo = {
  id: string;
  game: string;
  kind: "played" | "practice" | "copy" | "round";
  rules_version: number;
  seed: string;
  options: Record<string, boolean | number | string>;
  settings: Record<string, boolean | number | string>;
  category: Record<string, boolean | number | string>;
  daily: string | null;
  counted: boolean;
  seat: number | null;
  names: string[];
  created_at: number;
  touched_at: number;
  turn: number;
  hints: number;
  clock_ms: number;
  result: "won" | "lost" | "finished" | null;
  measures: Record<string, number>;
  caption: Record<string, boolean | number | string>;
  people: number;
};

export type GameOverview = {
  open: GameInfo | null;
  played: number;
  won: number;
  daily: DailyStanding | null;
};

export type GameStatistics = {
  overall: CategoryStatistics;
  categories: CategoryStatistics[];
};

/** Sent every second to a socket that was opened with `?heartbeat`. */
export type HeartbeatPush = {
  type: "heartbeat";
};

export type HistoryPage = {
  games: GameInfo[];
  next: [number, string] | null;
};

export type ImportCounts = {
  added: number;
  updated: number;
  skipped: number;
  preferences: number;
};

export type LadderOpponent = {
  rating: number;
  options: Record<string, boolean | number | string>;
};

export type LadderStanding = {
  picks: Record<string, boolean | number | string>;
  rating: RatingInfo | null;
  best: number | null;
  played: number;
  won: number;
  recent: RatedGame[];
  next: LadderOpponent;
  under_way: GameInfo | null;
};

export type LeaderboardEntry = {
  rank: number;
  nickname: string;
  measures: Record<string, number>;
  own: boolean;
  id: string | null;
};

export type LiveMatch = {
  code: string;
  names: string[];
  ratings: RatingInfo[];
  wins: number[];
  options: Record<string, boolean | number | string>;
  own: boolean;
};

export type Manifest = {
  name: string;
  rules_version: number;
  tags: string[];
  minutes: [number, number];
  hue: number;
  options: (Choice | Whole | Text)[];
  prepared: (Choice | Whole | Text)[];
  grouped_by: string[];
  measures: Measure[];
  measures_version: number;
  undo: boolean;
  daily: Daily | null;
  tutorial: Tutorial | null;
  real_time: RealTime | null;
  rooms: Rooms | null;
  has_review: boolean;
  saved_slots: SavedSlots | null;
  companion_of: string | null;
};

export type MatchStanding = {
  rating: RatingInfo;
  played: number;
  won: number;
};

/** A number that finished games are compared by, such as `moves` or `score`. */
export type Measure = {
  name: string;
  best: "least" | "most";
};

export type MilestoneStanding = {
  name: string;
  count: number;
  target: number;
  part: string;
};

export type MoveInfo = {
  text: string;
  at: number;
  seat: number;
};

/** An unrated game against the computer, for a player who finds no opponent. */
export type OfferedBot = {
  rating: number;
  options: Record<string, boolean | number | string>;
};

/** What the offline edition's page and workers know of their site. */
export type OfflineSite = {
  version: string;
  server: string | null;
  packages: string[];
  runtime: string;
  downloads: Record<string, SiteFile>;
};

export type OpenedRecord = {
  id: string;
  game: string;
};

/** How a game ended for seat 0. It is `finished` when there was nothing to win or lose. */
export type Outcome = {
  result: "won" | "lost" | "finished";
  measures: Record<string, number>;
};

/** While one option has this value, it leaves no choice in some others. */
export type Overruling = {
  option: string;
  value: boolean | number | string;
  others: string[];
};

/** A move was made that had no events, and changed only a part of the view. */
export type PatchPush = {
  type: "patch";
  game_id: string;
  move: MoveInfo;
  patch: [(string | number)[], unknown];
  length: number;
  turn: number;
  moves_made: number;
};

/** Another page took over the game, or a fault stopped it. */
export type PausedPush = {
  type: "paused";
  game_id: string;
};

export type PlayerCareer = {
  streaks: DailyStreaks;
  games: Record<string, GameCareer>;
};

export type PreferencesPush = {
  type: "preferences";
  changed: Record<string, string>;
};

/** Something failed in an open game, and no request is to blame. */
export type ProblemPush = {
  type: "problem";
  code: string;
  details: Record<string, number | string | ErrorInfo>;
  message: string;
  game_id: string;
};

export type ProfileInfo = {
  nickname: string;
  owner: boolean;
};

export type ProfileOverview = {
  today: string;
  ends_in_ms: number;
  games: Record<string, GameOverview>;
};

/** By their `type`. */
export type Pushes<View = unknown, GameEvent = unknown> = {
  error: ErrorPush;
  snapshot: SnapshotPush<View>;
  update: UpdatePush<View, GameEvent>;
  patch: PatchPush;
  paused: PausedPush;
  saved: SavedPush;
  refused: RefusedPush;
  problem: ProblemPush;
  room: RoomPush;
  preferences: PreferencesPush;
  heartbeat: HeartbeatPush;
};

/** Totals store it as JSON, so its fields keep their names. */
export type RatedGame = {
  rating: number;
  is_win: boolean;
};

/** Strangers are paired by rating, in rooms that the server opens. */
export type RatedPlay = {
  options: Record<string, boolean | number | string>;
  bots: OfferedBot[];
  picks: string[];
};

export type RatingEntry = {
  rank: number | null;
  nickname: string;
  rating: RatingInfo;
  matches: number;
  won: number;
  own: boolean;
};

/** A room stores it as JSON, so its fields keep their names. */
export type RatingInfo = {
  value: number;
  is_provisional: boolean;
  change: number;
};

/** The page stamps each move with its time, and play does not wait for the disk. */
export type RealTime = {
  save_on: string[];
};

export type RecentGame = {
  id: string;
  at: number;
  result: "won" | "lost" | "finished";
  helped: boolean;
  measures: Record<string, number>;
};

/** The rules refused a real-time input. */
export type RefusedPush = {
  type: "refused";
  code: string;
  details: Record<string, number | string | ErrorInfo>;
  message: string;
  game_id: string;
  move: MoveInfo;
};

export type ReplayInfo<View = unknown> = {
  summary: GameInfo;
  settings: Record<string, boolean | number | string>;
  seed: string;
  seats: number[];
  view: View;
  measures: Record<string, number>;
  times: number[];
  outcome: Outcome | null;
};

export type Reply = {
  type: "reply";
  ref: number;
  value: unknown;
};

/** By their `type`. */
export type Requests = {
  open: { fields: { game: string; id?: string | null }; reply: Snapshot<unknown> | null };
  new: { fields: { game: string; options?: Record<string, boolean | number | string>; seed?: string | null; daily?: string | null; resume?: boolean; rated?: boolean }; reply: Snapshot<unknown> };
  practice: { fields: { game: string; settings: Record<string, boolean | number | string>; seed: string }; reply: Snapshot<unknown> };
  prepare: { fields: { game: string; options?: Record<string, boolean | number | string>; seed?: string | null }; reply: null };
  warmup: { fields: { game: string }; reply: null };
  detach: { fields: Record<string, never>; reply: null };
  move: { fields: { text: string; turn: number; game_id?: string | null }; reply: null };
  input: { fields: { text: string; at: number; seat: number }; reply: null };
  pause: { fields: Record<string, never>; reply: null };
  resume: { fields: Record<string, never>; reply: Snapshot<unknown> };
  advice: { fields: { name: string; args?: Record<string, boolean | number | string> }; reply: unknown };
  tool: { fields: { game: string; name: string; args?: Record<string, boolean | number | string> }; reply: unknown };
  overview: { fields: Record<string, never>; reply: ProfileOverview };
  unfinished: { fields: { game?: string | null; limit?: number }; reply: GameInfo[] };
  giveup: { fields: { id: string }; reply: GameInfo };
  daily: { fields: { game: string }; reply: DailyArchive };
  calendar: { fields: { last?: string; days?: number }; reply: DailyCalendar };
  career: { fields: Record<string, never>; reply: PlayerCareer };
  achievements: { fields: { game: string; is_after_game?: boolean }; reply: MilestoneStanding[] };
  leaderboard: { fields: { game: string; day?: string }; reply: DailyLeaderboard };
  results: { fields: { game: string; where?: Record<string, boolean | number | string>; result?: "won" | "lost" | "finished" | "open" | null; ranked_by?: string[]; limit?: number }; reply: GameInfo[] };
  progress: { fields: { game: string }; reply: unknown };
  statistics: { fields: { game: string }; reply: GameStatistics };
  ladders: { fields: { game: string }; reply: LadderStanding[] };
  history: { fields: { game?: string | null; before?: [number, string] | null; limit?: number }; reply: HistoryPage };
  replay: { fields: { id: string }; reply: ReplayInfo<unknown> };
  frames: { fields: { id: string; first: number; count: number }; reply: Frame<unknown, unknown>[] };
  ask: { fields: { id: string; name: string; args?: Record<string, boolean | number | string>; upto?: number | null }; reply: unknown };
  review: { fields: { id: string; section?: number | null }; reply: ReviewedSection };
  prefer: { fields: { name: string; value: string; replaces?: string | null }; reply: string };
  preferences: { fields: Record<string, never>; reply: Record<string, string> };
  erase: { fields: Record<string, never>; reply: null };
  profile: { fields: Record<string, never>; reply: ProfileInfo };
  rename: { fields: { nickname: string }; reply: string };
  transfer: { fields: Record<string, never>; reply: TransferCode };
  signoutothers: { fields: Record<string, never>; reply: null };
  host: { fields: { game: string; options?: Record<string, boolean | number | string>; first_to?: number }; reply: RoomCode };
  findroom: { fields: { code: string }; reply: RoomCode };
  invite: { fields: Record<string, never>; reply: null };
  join: { fields: { code: string; key: string; watch?: boolean }; reply: RoomInfo };
  takeseat: { fields: Record<string, never>; reply: RoomInfo };
  ready: { fields: { ready?: boolean }; reply: null };
  here: { fields: { here: boolean }; reply: null };
  pulse: { fields: Record<string, never>; reply: null };
  leave: { fields: Record<string, never>; reply: null };
  seek: { fields: { game: string; options?: Record<string, boolean | number | string> }; reply: SeekStatus };
  ratings: { fields: { game: string }; reply: RatingEntry[] };
  matches: { fields: { game: string }; reply: LiveMatch[] };
};

export type ReviewedSection = {
  summary: GameInfo;
  settings: Record<string, boolean | number | string>;
  section: number;
  sections: number;
  review: unknown;
};

export type RoomCode = {
  code: string;
};

export type RoomInfo = {
  code: string;
  game: string;
  options: Record<string, boolean | number | string>;
  phase: "lobby" | "countdown" | "playing" | "paused" | "over";
  seat: number | null;
  players: (RoomPlayerInfo | null)[];
  wins: number[];
  has_handicap: boolean;
  spectators: number;
  starts_in_ms: number;
  winner: number | null;
  by_forfeit: boolean;
  replay: string | null;
  rounds: string[];
  first_to: number;
  ratings: RatingInfo[] | null;
  is_repeat: boolean;
  has_begun: boolean;
  is_match_over: boolean;
  match_winner: number | null;
};

export type RoomPlayerInfo = {
  nickname: string;
  here: boolean;
  ready: boolean;
  grace_ms: number;
};

export type RoomPush = {
  type: "room";
  code: string;
  game: string;
  options: Record<string, boolean | number | string>;
  phase: "lobby" | "countdown" | "playing" | "paused" | "over";
  seat: number | null;
  players: (RoomPlayerInfo | null)[];
  wins: number[];
  has_handicap: boolean;
  spectators: number;
  starts_in_ms: number;
  winner: number | null;
  by_forfeit: boolean;
  replay: string | null;
  rounds: string[];
  first_to: number;
  ratings: RatingInfo[] | null;
  is_repeat: boolean;
  has_begun: boolean;
  is_match_over: boolean;
  match_winner: number | null;
};

/** Two people at different screens play rounds of a real-time game, each round a record. */
export type Rooms = {
  options: Record<string, boolean | number | string>;
  picks: string[];
  carried: string[];
  one_view: boolean;
  rated: RatedPlay | null;
  overrulings: Overruling[];
};

/** A real-time game is stored up to this turn. */
export type SavedPush = {
  type: "saved";
  game_id: string;
  turn: number;
};

/** Numbered preferences that each hold something the player saved, such as a position. */
export type SavedSlots = {
  prefix: string;
  count: number;
};

export type SeekStatus = {
  room: string | null;
  waited_ms: number;
  rating: RatingInfo;
  bot: Record<string, boolean | number | string> | null;
};

export type SiteFile = {
  path: string;
  size: number;
  sha256: string;
};

/** All that a page needs to draw an open game. */
export type Snapshot<View = unknown> = {
  view: View;
  outcome: Outcome | null;
  length: number;
  turn: number;
  moves_made: number;
  hints: number;
  can_undo: boolean;
  can_redo: boolean;
  clock: number;
  measures: Record<string, number>;
  counted: boolean;
  id: string;
  game: string;
  rules_version: number;
  seed: string;
  options: Record<string, boolean | number | string>;
  settings: Record<string, boolean | number | string>;
  daily: string | null;
  practice: boolean;
  room: string | null;
  names: string[] | null;
  seats: number[];
  playing: boolean;
};

/** A room's round has begun, started or stopped. */
export type SnapshotPush<View = unknown> = {
  type: "snapshot";
  view: View;
  outcome: Outcome | null;
  length: number;
  turn: number;
  moves_made: number;
  hints: number;
  can_undo: boolean;
  can_redo: boolean;
  clock: number;
  measures: Record<string, number>;
  counted: boolean;
  id: string;
  game: string;
  rules_version: number;
  seed: string;
  options: Record<string, boolean | number | string>;
  settings: Record<string, boolean | number | string>;
  daily: string | null;
  practice: boolean;
  room: string | null;
  names: string[] | null;
  seats: number[];
  playing: boolean;
};

/** Text of a bounded length, such as a position. */
export type Text = {
  name: string;
  longest: number;
  default: string;
  omit_default: boolean;
};

export type TransferCode = {
  code: string;
  lasts_ms: number;
};

/** The practice game that the script in the game's `web` folder is played on. */
export type Tutorial = {
  settings: Record<string, boolean | number | string>;
  seed: string;
};

/** A move was made. */
export type UpdatePush<View = unknown, GameEvent = unknown> = {
  type: "update";
  view: View;
  outcome: Outcome | null;
  length: number;
  turn: number;
  moves_made: number;
  hints: number;
  can_undo: boolean;
  can_redo: boolean;
  clock: number;
  measures: Record<string, number>;
  counted: boolean;
  game_id: string;
  move: MoveInfo;
  events: GameEvent[];
};

/** A whole number in a closed range. */
export type Whole = {
  name: string;
  least: number;
  most: number;
  default: number;
  omit_default: boolean;
};
