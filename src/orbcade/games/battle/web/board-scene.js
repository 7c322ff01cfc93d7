// A board that acts out a move: the drag, each combo and each fall.

import { fill, h } from "shell/dom.js";
import { wait } from "shell/lifetime.js";
import { motionIsReduced } from "shell/motion.js";
import { t } from "shell/text.js";
import { Grid } from "./grid.js";
import { sounds } from "./sounds.js";
import { comboLabel } from "./sum.js";
import { drawNextSwaps } from "./trail.js";

/**
 * @import { DragEvent, GameEvent, PopEvent } from "./protocol.js"
 * @typedef {GameEvent | PopEvent} SceneEvent
 * @typedef {{events: SceneEvent[], speed: number, isOver: boolean, isLesson: boolean}} Act
 */

/** Milliseconds at normal speed. */
const [COMBO_MS, FALL_MS] = [270, 330];
const [SHORTEST_SWAP_MS, LESSON_SWAP_MS, LONGEST_SWAP_MS] = [110, 240, 400];
/** A long run of combos speeds up. */
const [COMBO_QUICKENING, QUICKEST_COMBO] = [0.95, 0.6];

export class BoardScene {
  grid = new Grid();
  /** @type {(() => void) | null} Ends the move that is being acted out. */
  #finish = null;

  /**
   * Act out a move. It resolves when that is over or skipped, with `settle` called at that moment.
   * @param {SceneEvent[]} events
   * @param {() => void} settle Draws the position that the move leads to.
   * @param {number} [speed]
   */
  play(events, settle, speed = 1) {
    return this.#act(
      { events, speed: motionIsReduced() ? 2 * speed : speed, isLesson: false },
      settle,
    );
  }

  /**
   * The same to learn from: slower, and with the way ahead drawn.
   * @param {SceneEvent[]} events
   * @param {() => void} settle
   */
  demonstrate(events, settle) {
    return this.#act({ events, speed: 1, isLesson: true }, settle);
  }

  /** Jump to the end of the move being acted out, if there is one. */
  skip() {
    const finish = this.#finish;
    this.#finish = null;
    finish?.();
  }

  /**
   * @param {SceneEvent} event
   * @param {Act} act
   * @returns {Promise<unknown>}
   */
  async perform(event, act) {
    const { grid } = this;
    if (event.type === "drag") return grid.board !== event.board && this.#retrace(event, act);
    if (event.type === "combo" || event.type === "pop") {
      const count = h("span", {}, h("b", {}, t("combo", { count: event.count })));
      const ms = COMBO_MS / act.speed;
      grid.pop(event.cells, event.type === "combo" ? comboLabel(event) : count, ms);
      sounds.combo(event.count);
      return wait(ms * Math.max(QUICKEST_COMBO, COMBO_QUICKENING ** event.count));
    }
    if (event.type !== "fall") return;
    grid.fall(event.falls, event.board, FALL_MS / act.speed);
    await wait(FALL_MS / act.speed);
    sounds.land();
  }

  /**
   * @param {Omit<Act, "isOver">} plan
   * @param {() => void} settle
   * @returns {Promise<void>}
   */
  #act(plan, settle) {
    this.skip();
    const act = { ...plan, isOver: false };
    return new Promise((resolve, reject) => {
      this.#finish = () => {
        act.isOver = true;
        if (act.isLesson) fill(this.grid.guide);
        settle();
        resolve();
      };
      const performAll = async () => {
        for (const event of act.events) if (!act.isOver) await this.perform(event, act);
        if (!act.isOver) this.skip();
      };
      performAll().catch(reject);
    });
  }

  /**
   * Show a drag that was made elsewhere, at its own pace within reason.
   * @param {DragEvent} drag
   * @param {Act} act
   */
  async #retrace({ path, times }, act) {
    const { grid } = this;
    const shortest = act.isLesson ? LESSON_SWAP_MS : SHORTEST_SWAP_MS;
    const orb = grid.lift(path[0]);
    for (const [swap, time] of times.entries()) {
      if (act.isLesson) fill(grid.guide, drawNextSwaps(grid.size, path, swap));
      const gap = time - (times[swap - 1] ?? -Infinity);
      await wait(Math.min(Math.max(gap, shortest), LONGEST_SWAP_MS) / act.speed);
      if (act.isOver) return;
      grid.swap(path[swap], path[swap + 1]);
      orb.glideTo(path[swap + 1]);
      sounds.swap(swap);
    }
    if (act.isLesson) fill(grid.guide);
    await wait(shortest / act.speed);
    orb.drop();
  }
}
