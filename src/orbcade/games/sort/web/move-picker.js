// Picking a move: which ball is held, and what a tap or a drop then means.

import { Emitter } from "shell/emitter.js";
import { shake } from "shell/motion.js";
import { announce, report } from "shell/notices.js";
import { finishBeforeLeaving } from "shell/pending-input.js";
import { preference } from "shell/preferences.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { sounds } from "./effects.js";
import { describeBall } from "./level.js";

/**
 * @import { Board } from "./board.js"
 * @import { SortSession } from "./level.js"
 */

export const MOVE_RUNS = "sort.runs";

/** Tubes count from 0 here. */
export class MovePicker {
  /**
   * @type {Emitter<{act: null, lift: number, restrict: null, repeat: null}>} `act` is anything the
   *   player does, and `repeat` is a second matching ball moved by hand after the first.
   */
  events = new Emitter();
  /** @type {number | null} */
  held = null;
  /** @type {{from: number, to: number} | null} The tutorial's move, when no other is allowed. */
  only = null;
  /** Whether a hint raised the held ball. A tap on its tube then takes it, and does not cancel. */
  #isOffered = false;
  /** @type {{from: number, to: number, balls: number} | null} A hint may move only part of a run. */
  #advice = null;
  /** The game, the turn and the move that would repeat the latest one. */
  #repeat = "";
  #board;
  #session;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Board} board
   * @param {SortSession} session
   */
  constructor(board, session) {
    this.#board = board;
    this.#session = session;
    session.on("snapshot", () => this.#empty());
    // The mark of a hint has no events, and leaves the ball raised on the board.
    session.on("update", ({ events, outcome }) => {
      if (events.length > 0) this.#empty();
      else if (outcome) this.hold(null);
    });
  }

  /**
   * Act once the server has answered what came before, so that no quick input is lost or misread.
   * @param {() => unknown} action
   */
  inTurn(action) {
    this.events.emit("act", null);
    this.#queue = this.#queue.then(action).catch((error) => {
      this.hold(null);
      report(error);
    });
    finishBeforeLeaving(this.#queue);
    return this.#queue;
  }

  /** @param {number} tube */
  holds(tube) {
    return tube === this.held && !this.#isOffered;
  }

  /** @param {number} tube */
  async tap(tube) {
    const { view, outcome } = this.#session.state;
    if (outcome || tube >= view.tubes.length) return;
    if (this.holds(tube)) return this.putBack();
    if (this.#wayTo(tube)) return this.#moveTo(tube);
    if (!view.tubes[tube] || (this.only && this.only.from !== tube)) return this.#refuse(tube);
    this.hold(tube);
    sounds.lift();
    const [ball, targets] = [describeBall(view.tubes[tube].slice(-1)), this.#targets()];
    const tubes = targets.map((target) => target + 1).join(", ");
    announce(t(tubes ? "said.lifted" : "said.lifted_nowhere", { ball, number: tube + 1, tubes }));
    this.events.emit("lift", tube);
  }

  /** @param {number | null} tube Where a dragged ball was let go. */
  async drop(tube) {
    if (tube !== null && this.#wayTo(tube)) return this.#moveTo(tube);
    // A tap that slid a little is still a tap.
    if (tube === this.held) return this.#board.release();
    if (tube !== null) this.#refuse(tube);
    this.hold(null);
  }

  /** @param {{from: number, to: number} | null} move */
  restrictTo(move) {
    this.only = move;
    this.events.emit("restrict", null);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {number} balls How many the solution moves that way in a row.
   */
  offer(from, to, balls) {
    this.#advice = { from, to, balls };
    this.hold(from);
    this.#board.pointAt(to);
    this.#isOffered = true;
  }

  putBack() {
    if (this.held === null) return;
    this.hold(null);
    sounds.putBack();
    announce(t("said.put_back"));
  }

  /** @param {number | null} tube */
  hold(tube) {
    if (tube !== this.held && !this.only) this.#board.pointAt(null);
    this.held = tube;
    this.#isOffered = false;
    this.#board.release();
    this.#board.lift(tube, this.#targets());
  }

  #empty() {
    this.#advice = null;
    this.held = null;
  }

  #ways() {
    return this.#session.state.view.legal.filter(({ from }) => from - 1 === this.held);
  }

  #targets() {
    return this.#ways().map(({ to }) => to - 1);
  }

  /** @param {number} tube */
  #wayTo(tube) {
    return this.#ways().find(({ to }) => to - 1 === tube);
  }

  /** @param {number} tube */
  async #moveTo(tube) {
    const way = this.#wayTo(tube);
    if (!way || (this.only && this.only.to !== tube)) return this.#refuse(tube);
    const advice = this.#advice;
    const run = advice?.from === this.held && advice.to === tube ? advice.balls : way.run;
    const { id, turn, view } = this.#session.state;
    const balls = preference(MOVE_RUNS, false) && !this.only && !view.pour ? run : 1;
    const move = `${way.from}-${way.to}`;
    const isRepeat = this.#repeat === `${id} ${turn} ${move}`;
    this.#repeat = `${id} ${turn + 1} ${move}`;
    await this.#session.move(balls > 1 ? `${move}x${balls}` : move);
    if (isRepeat) this.events.emit("repeat", null);
  }

  /** @param {number} tube */
  #refuse(tube) {
    this.#board.release();
    shake(this.#board.tubes[tube]);
    cues.refuse();
    announce(t(this.only ? "said.follow_tutorial" : "said.refused", { number: tube + 1 }));
  }
}
