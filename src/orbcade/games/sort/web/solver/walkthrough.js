// A solution, one move at a time, for following along in another app.

import { sharedUrl } from "shell/address.js";
import { button, setEnabled } from "shell/controls.js";
import { keyIsForGame } from "shell/dialog.js";
import { fill, h, setStyle } from "shell/dom.js";
import { icon } from "shell/icons.js";
import { every } from "shell/lifetime.js";
import { gameAddress } from "shell/links.js";
import { orb } from "shell/orbs.js";
import { copyText } from "shell/share.js";
import { t } from "shell/text.js";
import { Board } from "../board.js";
import { sounds } from "../effects.js";
import { describeBall, formatLevel, orbName } from "../level.js";
import { solverAddress } from "./draft.js";

/**
 * @import { SolutionView } from "../protocol.js"
 * @import { Draft } from "./draft.js"
 */

const PLAYED_MOVE_MS = 1100;

/**
 * The position before each move, and the last.
 * @param {string[]} start
 * @param {SolutionView["moves"]} moves
 */
function positionsOf(start, moves) {
  const positions = [start];
  for (const [from, to] of moves) {
    const tubes = [...positions[positions.length - 1]];
    tubes[to - 1] += tubes[from - 1].slice(-1);
    tubes[from - 1] = tubes[from - 1].slice(0, -1);
    positions.push(tubes);
  }
  return positions;
}

export class Walkthrough {
  #board = new Board({ playable: false });
  #caption = h("p", { class: "walk-caption display", role: "status" });
  #done = 0;
  /** @type {(() => void) | null} */
  #stopPlaying = null;
  #draft;
  #moves;
  #positions;
  #controls;
  #steps;
  #heading;

  /**
   * @param {Draft} draft
   * @param {SolutionView} solution
   * @param {() => void} onEdit
   */
  constructor(draft, { moves, optimal }, onEdit) {
    this.#draft = draft;
    this.#moves = moves;
    this.#positions = positionsOf(draft.tubes, moves);
    this.#controls = {
      first: button({ label: t("walk.first"), icon: "first", run: () => this.#seek(0) }),
      back: button({ label: t("back"), icon: "left", run: () => this.#seek(this.#done - 1) }),
      play: button({
        label: t("walk.play"),
        icon: "play",
        run: () => this.#setPlaying(!this.#stopPlaying),
      }),
      next: button({
        label: t("next"),
        icon: "right",
        look: "primary",
        repeats: true,
        run: () => this.#seek(this.#done + 1),
      }),
      last: button({ label: t("walk.last"), icon: "last", run: () => this.#seek(moves.length) }),
    };
    this.#steps = moves.map(([from, to], index) =>
      button({
        label: `${from} → ${to}`,
        icon: orb(orbName(this.#ballOf(index))),
        run: () => this.#seek(index),
      }),
    );
    this.#heading = h(
      "h2",
      { tabindex: -1 },
      t(optimal ? "walk.shortest" : "walk.unproven", { count: moves.length }),
    );
    const options = { custom: formatLevel(draft.tubes) };
    const edit = () => {
      this.#setPlaying(false);
      onEdit();
    };
    const ways = [
      button({
        label: t("walk.play_level"),
        icon: "play",
        to: gameAddress("sort", { seed: "custom", options }),
      }),
      button({ label: t("walk.edit"), icon: "pencil", run: edit }),
      button({
        label: t("copy.link"),
        icon: "link",
        run: () => copyText(sharedUrl(solverAddress(draft))),
      }),
    ];
    const toolbar = h("div", { class: "toolbar" }, Object.values(this.#controls));
    const list = h(
      "ol",
      { class: "walk-steps" },
      this.#steps.map((step) => h("li", {}, step)),
    );
    setStyle(this.#board.element, { "--cells": draft.tubes.length * (draft.capacity + 2) });
    this.element = h(
      "div",
      { class: "solver-layout", onkeydown: (event) => this.#press(event) },
      h("div", { class: "stack" }, this.#heading, this.#board.element, this.#caption, toolbar),
      h("div", { class: "panel stack" }, h("div", { class: "row spread" }, ways), list),
    );
  }

  /** How many moves have been shown. */
  get done() {
    return this.#done;
  }

  /**
   * Call once it is on the page.
   * @param {number} done
   */
  begin(done) {
    this.#done = done;
    this.#board.show(this.#positions[done], this.#draft.capacity);
    this.#describe();
    this.#heading.focus();
  }

  /** @param {number} index */
  #ballOf(index) {
    return this.#positions[index][this.#moves[index][0] - 1].slice(-1);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (stride && keyIsForGame(event)) this.#seek(this.#done + stride);
  }

  /** @param {number} done */
  #seek(done) {
    this.#setPlaying(false);
    if (done >= 0 && done <= this.#moves.length) this.#goTo(done);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#stopPlaying?.();
    this.#stopPlaying = playing ? every(PLAYED_MOVE_MS, () => this.#goTo(this.#done + 1)) : null;
    fill(
      this.#controls.play,
      icon(playing ? "pause" : "play"),
      h("span", {}, t(playing ? "pause" : "walk.play")),
    );
    if (playing) this.#goTo(this.#done === this.#moves.length ? 0 : this.#done + 1);
  }

  /** @param {number} done */
  async #goTo(done) {
    if (done === this.#done + 1)
      sounds.land(this.#positions[done][this.#moves[done - 1][1] - 1].length, 0.3);
    this.#done = done;
    if (done === this.#moves.length) this.#setPlaying(false);
    const { landed } = this.#board.flyTo(this.#positions[done]);
    this.#describe({ marked: false });
    await landed;
    if (this.#done === done) this.#describe();
  }

  #describe({ marked = true } = {}) {
    const [done, count] = [this.#done, this.#moves.length];
    const { first, back, next, last } = this.#controls;
    for (const control of [first, back]) setEnabled(control, done > 0);
    for (const control of [next, last]) setEnabled(control, done < count);
    for (const [index, step] of this.#steps.entries())
      step.ariaCurrent = index === done ? "step" : null;
    let caption = t("result.stars.1");
    if (done < count) {
      const [[from, to], letter] = [this.#moves[done], this.#ballOf(done)];
      const ball = this.#draft.names[letter] ?? describeBall(letter);
      caption = t("walk.move", { number: done + 1, all: count, ball, from, to });
      if (marked) this.#board.lift(from - 1, [to - 1]);
      if (marked) this.#board.pointAt(to - 1);
    }
    if (caption !== this.#caption.textContent) this.#caption.textContent = caption;
  }
}
