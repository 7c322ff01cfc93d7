// The seats that this tab steers: each has a prediction, and input from keys, pads and touch.

import { guessLanding } from "games/chains/field/scenes.js";
import { steeringSounds } from "games/chains/sounds.js";
import { followPreference } from "shell/preferences.js";
import { SeatInput } from "./input/seat-input.js";
import { listenToSwipes, THUMBS_PREFERENCE, thumbButtons } from "./input/touch.js";
import { Prediction } from "./prediction.js";

/**
 * @import { Board } from "./board/board.js"
 * @import { Steer } from "./input/seat-input.js"
 * @import { GameEvent } from "./protocol.js"
 * @import { DuelSession } from "./types.js"
 */

export class LocalSeats {
  /** @type {(command: Steer) => boolean} The tutorial holds some commands back. */
  allows = () => true;
  /** @type {Map<number, SeatInput>} By seat. */
  #inputs = new Map();
  /** @type {Map<number, number>} By seat, the last pair that was shown landing. */
  #landed = new Map();
  #session;
  #board;
  #tickSwipes;

  /** @param {DuelSession} session @param {Board} board @param {AbortSignal} signal */
  constructor(session, board, signal) {
    this.#session = session;
    this.#board = board;
    const { seats, settings } = session.state;
    for (const seat of seats) {
      const seatInput = new SeatInput(new Prediction((text, at) => session.input(text, at, seat)));
      seatInput.allows = (command) =>
        session.state.playing &&
        (command !== "drop" || !!settings.hard_drop) &&
        this.allows(command);
      seatInput.onBlocked = steeringSounds.blocked;
      this.#inputs.set(seat, seatInput);
    }
    const now = () => session.now();
    this.#tickSwipes = listenToSwipes(board.element, (event) => this.#targetOf(event), now);
    if (seats.length === 1) this.#addThumbButtons(signal);
    this.reset();
  }

  /** How often the server has moved a pair from where it was drawn. */
  get corrections() {
    return [...this.#inputs.values()].reduce(
      (sum, { prediction }) => sum + prediction.corrections,
      0,
    );
  }

  /** The pair that this tab steers in a seat, if it steers that seat. @param {number} seat */
  pairOf(seat) {
    return this.#inputs.get(seat)?.prediction.pair;
  }

  /** Start again from the server's view. */
  reset() {
    const { sides } = this.#session.state.view;
    for (const [seat, { prediction }] of this.#inputs) prediction.reset(sides[seat]);
    this.#landed.clear();
  }

  /** @param {GameEvent[]} events */
  follow(events) {
    const { view, playing } = this.#session.state;
    if (!playing || view.verdict) return this.reset();
    for (const event of events) {
      if (event.type === "lock") this.#inputs.get(event.seat)?.prediction.checkLock(event);
    }
    for (const [seat, { prediction }] of this.#inputs)
      prediction.follow(view.sides[seat], this.#session.now());
  }

  /**
   * Alone, a person steers with either player's keys.
   * @param {number} player @param {Steer} command @param {string} source
   */
  press(player, command, source) {
    const { seats, view } = this.#session.state;
    const seatInput = this.#inputs.get(seats[player] ?? seats[0]);
    if (!view.verdict && seatInput?.allows(command))
      seatInput.press(source, command, this.#session.now());
  }

  /** @param {string} source */
  release(source) {
    for (const seatInput of this.#inputs.values()) seatInput.release(source, this.#session.now());
  }

  releaseAll() {
    for (const seatInput of this.#inputs.values()) seatInput.releaseAll();
  }

  /** @param {number} now */
  tick(now) {
    const { playing, view } = this.#session.state;
    if (!playing || view.verdict) return;
    this.#tickSwipes();
    const loser = view.sides.find(({ out }) => out);
    for (const [seat, seatInput] of this.#inputs) {
      seatInput.tick(now);
      // The verdict waits for this field's clock, which only an input moves on.
      if (loser) seatInput.prediction.confirm(loser.clock, now);
      const [{ pair, number }, { field, colors }] = [seatInput.prediction, view.sides[seat]];
      if (!pair?.locked || !colors || this.#landed.get(seat) === number) continue;
      this.#landed.set(seat, number);
      this.#board.sides[seat].field.land(guessLanding(field, colors, pair));
    }
  }

  /** A finger steers the nearest field that this tab plays. @param {PointerEvent} event */
  #targetOf({ clientX }) {
    const { playing, view } = this.#session.state;
    if (!playing || view.verdict) return null;
    const targets = [...this.#inputs].map(([seat, seatInput]) => {
      const field = this.#board.sides[seat].frame.getBoundingClientRect();
      return { seatInput, field, distance: Math.abs(field.x + field.width / 2 - clientX) };
    });
    return targets.sort((one, other) => one.distance - other.distance)[0] ?? null;
  }

  /** @param {AbortSignal} signal */
  #addThumbButtons(signal) {
    const { element } = this.#board;
    const buttons = thumbButtons(
      Boolean(this.#session.state.settings.hard_drop),
      (command, source) => this.press(0, command, source),
      (source) => this.release(source),
    );
    /** @param {string} setting */
    const place = (setting) => {
      const isWanted =
        setting === "auto" ? matchMedia("(pointer: coarse)").matches : setting === "on";
      element.classList.toggle("with-thumbs", isWanted);
      buttons.hidden = !isWanted;
    };
    followPreference(THUMBS_PREFERENCE, "auto", place, signal);
    element.append(buttons);
  }
}
