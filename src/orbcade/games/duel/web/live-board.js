// Keeps the board and the local seats in step with the server, frame by frame.

import { button } from "shell/controls.js";
import { fill } from "shell/dom.js";
import { scopedController } from "shell/lifetime.js";
import { muffleMusic, playTheme, setDanger } from "shell/music.js";
import { setFullscreen } from "shell/settings.js";
import { t } from "shell/text.js";
import { Board } from "./board/board.js";
import { dangerOf } from "./board/side.js";
import { LocalSeats } from "./local-seats.js";
import { STAGE_SCORES } from "./music/stages.js";
import { narrate } from "./narration.js";

/**
 * @import { DuelView, GameEvent } from "./protocol.js"
 * @import { DuelSession, DuelSnapshot } from "./types.js"
 */

export class LiveBoard {
  #session;
  #host;
  #boardLifetime = scopedController();
  #gameId = "";
  /** @type {{board: Board, localSeats: LocalSeats} | null} */
  #parts = null;
  #shownAt = 0;
  #framedAt = 0;

  /** @param {DuelSession} session @param {HTMLElement} host */
  constructor(session, host) {
    this.#session = session;
    this.#host = host;
    session.on("snapshot", (snapshot) => this.#adopt(snapshot));
    session.on("update", ({ view, events }) => this.#update(view, events));
    session.on("playing", () => this.localSeats.releaseAll());
  }

  get board() {
    return this.#built.board;
  }

  get localSeats() {
    return this.#built.localSeats;
  }

  /** @param {number} wallTime */
  frame(wallTime) {
    const { view, playing, settings } = this.#session.state;
    // The game's clock may stop at a verdict, and the last balls must still come down.
    const now = view.verdict ? this.#shownAt + wallTime - this.#framedAt : this.#session.now();
    [this.#shownAt, this.#framedAt] = [now, wallTime];
    const { board, localSeats } = this.#built;
    localSeats.tick(now);
    board.render(now, (seat) => localSeats.pairOf(seat));
    if (playing) board.countDown(view.round_at - now, settings.countdown_ms);
    playTheme(STAGE_SCORES[board.stage]);
    muffleMusic(!playing);
  }

  get #built() {
    if (!this.#parts) throw new Error("No game is open.");
    return this.#parts;
  }

  /** @param {DuelSnapshot} snapshot */
  #adopt({ id, view, playing }) {
    if (id !== this.#gameId || view.level !== this.#parts?.board.level) this.#build();
    else if (playing) this.board.resume(view);
    else this.board.show(view);
    this.localSeats.reset();
  }

  /** @param {DuelView} view @param {GameEvent[]} events */
  #update(view, events) {
    if (view.level !== this.board.level) this.#build();
    const { board, localSeats } = this.#built;
    localSeats.follow(events);
    board.play(view, events);
    if (events.length === 0) return;
    const { seats } = this.#session.state;
    board.element.dataset.corrections = String(localSeats.corrections);
    setDanger(view.verdict ? 0 : Math.max(0, ...seats.map((seat) => dangerOf(view.sides[seat]))));
    narrate(board, view, events, seats);
  }

  #build() {
    const { state } = this.#session;
    this.#boardLifetime.abort();
    this.#boardLifetime = scopedController();
    this.#gameId = state.id;
    const board = new Board(state.settings, state.view, state);
    this.#parts = {
      board,
      localSeats: new LocalSeats(this.#session, board, this.#boardLifetime.signal),
    };
    const pause = () => this.#session.pause();
    const fullscreen = { label: t("settings.fullscreen"), run: () => setFullscreen() };
    fill(
      board.tools,
      !state.room && button({ label: t("pause"), icon: "pause", iconOnly: true, run: pause }),
      document.fullscreenEnabled && button({ ...fullscreen, icon: "fullscreen", iconOnly: true }),
    );
    fill(this.#host, board.element);
    setDanger(0);
  }
}
