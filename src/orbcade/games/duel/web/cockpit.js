// The seats that this tab steers: a pilot and a hand for each, fed by keys, pads and fingers.

import { preference, preferenceChanges } from "/shell/preferences.js";
import { sounds } from "./board/sounds.js";
import { guessLanding } from "./field/scenes.js";
import { Hand } from "./input/hand.js";
import { listenToSwipes, THUMBS_PREFERENCE, thumbButtons } from "./input/touch.js";
import { Pilot } from "./pilot.js";

/**
 * @import { Board } from "./board/board.js"
 * @import { Steer } from "./input/hand.js"
 * @import { DuelEvent, DuelTable } from "./types.js"
 */

export class Cockpit {
  /** @type {(command: Steer) => boolean} The tutorial holds some commands back. */
  allows = () => true;
  /** @type {Map<number, Hand>} By seat. */
  #hands = new Map();
  /** @type {Map<number, number>} By seat, the last pair that was shown landing. */
  #landed = new Map();
  #table;
  #board;
  #tickSwipes;

  /** @param {DuelTable} table @param {Board} board @param {AbortSignal} signal */
  constructor(table, board, signal) {
    this.#table = table;
    this.#board = board;
    const { seats, settings } = table.state;
    for (const seat of seats) {
      const hand = new Hand(new Pilot((text, at) => table.input(text, at, seat)));
      hand.allows = (command) =>
        table.state.playing && (command !== "drop" || !!settings.hard_drop) && this.allows(command);
      hand.onBlocked = sounds.blocked;
      this.#hands.set(seat, hand);
    }
    const now = () => table.now();
    this.#tickSwipes = listenToSwipes(board.element, (event) => this.#targetOf(event), now);
    if (seats.length === 1) this.#addThumbButtons(signal);
    this.reset();
  }

  /** How often the server has moved a pair from where it was drawn. */
  get corrections() {
    return [...this.#hands.values()].reduce((sum, { pilot }) => sum + pilot.corrections, 0);
  }

  /** The pair that this tab steers in a seat, if it steers that seat. @param {number} seat */
  pairOf(seat) {
    return this.#hands.get(seat)?.pilot.pair;
  }

  /** Start again from the server's view. */
  reset() {
    const { sides } = this.#table.state.view;
    for (const [seat, { pilot }] of this.#hands) pilot.reset(sides[seat]);
    this.#landed.clear();
  }

  /** @param {DuelEvent[]} events */
  follow(events) {
    const { view, playing } = this.#table.state;
    if (!playing || view.verdict) return this.reset();
    for (const event of events) {
      if (event.type === "lock") this.#hands.get(event.seat)?.pilot.checkLock(event);
    }
    for (const [seat, { pilot }] of this.#hands) pilot.follow(view.sides[seat], this.#table.now());
  }

  /**
   * Alone, a person steers with either player's keys.
   * @param {number} player @param {Steer} command @param {string} source
   */
  press(player, command, source) {
    const { seats, view } = this.#table.state;
    const hand = this.#hands.get(seats[player] ?? seats[0]);
    if (!view.verdict && hand?.allows(command)) hand.press(source, command, this.#table.now());
  }

  /** @param {string} source */
  release(source) {
    for (const hand of this.#hands.values()) hand.release(source, this.#table.now());
  }

  releaseAll() {
    for (const hand of this.#hands.values()) hand.releaseAll();
  }

  /** @param {number} now */
  tick(now) {
    const { playing, view } = this.#table.state;
    if (!playing || view.verdict) return;
    this.#tickSwipes();
    const loser = view.sides.find(({ out }) => out);
    for (const [seat, hand] of this.#hands) {
      hand.tick(now);
      // The verdict waits for this field's clock, which only an input moves on.
      if (loser) hand.pilot.confirm(loser.clock, now);
      const [{ pair, number }, { field, colors }] = [hand.pilot, view.sides[seat]];
      if (!pair?.locked || !colors || this.#landed.get(seat) === number) continue;
      this.#landed.set(seat, number);
      this.#board.sides[seat].field.land(guessLanding(field, colors, pair));
    }
  }

  /** A finger steers the nearest field that this tab plays. @param {PointerEvent} event */
  #targetOf({ clientX }) {
    const { playing, view } = this.#table.state;
    if (!playing || view.verdict) return null;
    const targets = [...this.#hands].map(([seat, hand]) => {
      const field = this.#board.sides[seat].frame.getBoundingClientRect();
      return { hand, field, distance: Math.abs(field.x + field.width / 2 - clientX) };
    });
    return targets.sort((one, other) => one.distance - other.distance)[0] ?? null;
  }

  /** @param {AbortSignal} signal */
  #addThumbButtons(signal) {
    const { element } = this.#board;
    const buttons = thumbButtons(
      Boolean(this.#table.state.settings.hard_drop),
      (command, source) => this.press(0, command, source),
      (source) => this.release(source),
    );
    const place = () => {
      const wish = String(preference(THUMBS_PREFERENCE, "auto"));
      const isWanted = wish === "auto" ? matchMedia("(pointer: coarse)").matches : wish === "on";
      element.classList.toggle("with-thumbs", isWanted);
      buttons.hidden = !isWanted;
    };
    place();
    preferenceChanges.on(THUMBS_PREFERENCE, place, signal);
    element.append(buttons);
  }
}
