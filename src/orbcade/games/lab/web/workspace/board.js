// The duel's field with the Lab's marks on it. It animates on the wall clock, and takes no input.

import { BEAT_MS } from "games/chains/field/moods.js";
import { landingCells } from "games/chains/field/scenes.js";
import { FieldView } from "games/chains/field/view.js";
import { HEIGHT, PARTNER_OFFSETS, WIDTH } from "games/chains/geometry.js";
import { playCue } from "games/chains/sounds.js";
import { fill, h } from "shell/dom.js";
import { every, onNextFrame, wait } from "shell/lifetime.js";
import { t } from "shell/text.js";
import { ballPicture } from "../pictures.js";
import { describeBall } from "../wording.js";

/**
 * @import { Cell, Field } from "games/chains/types.js"
 * @import { PlacementView, ScoredStep } from "../protocol.js"
 * @import { Turn } from "../types.js"
 * @typedef {{cell: Cell, look: "ghost" | "ring" | "cursor", ball?: string}} Mark
 */

const LANDING_MS = 260;
const STEP_MS = 700;
const GARBAGE_MS = 500;
/** A player may think for minutes, so drawing stops this long after the last change. */
const DRAW_FOR_MS = 1000;

/** The pivot's row while a pair waits above the field. @param {number} turn */
const hoverRow = (turn) => HEIGHT + Number(PARTNER_OFFSETS[turn][1] < 0);

export class Board {
  view = new FieldView(t("field.name"));
  #marks = h("div", { class: "lab-marks night" });
  #spoken = h("ul", { class: "unseen" });
  element = h("div", { class: "lab-board" }, this.view.element, this.#spoken);
  /** @type {Field} As it stands once any animation is over. */
  field = Array(WIDTH).fill("");
  speed = 1;
  holdsPair = false;
  /** Each showing takes a new number, which tells an animation under way that it is out of date. */
  #showing = 0;
  #drawsUntil = 0;
  #isIdle = true;

  constructor() {
    const numbers = this.field.map((_, column) => h("span", {}, column + 1));
    this.view.element.append(this.#marks, h("div", { class: "lab-columns" }, numbers));
    this.view.onCue = (cue) => playCue(cue, true);
    every(BEAT_MS, () => this.#isIdle && !document.hidden && this.view.renderFaces());
  }

  /** Jump to a field, dropping any animation, marks and pair. @param {Field} field */
  show(field) {
    this.#showing++;
    this.holdsPair = false;
    this.view.show(field);
    this.mark([]);
    this.#setField(field);
  }

  /** @param {string | null} colors @param {PlacementView} placement */
  hover(colors, placement) {
    this.#startDrawing();
    this.holdsPair = colors !== null;
    this.view.setPair(colors, { ...placement, row: hoverRow(placement.turn) });
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    const elements = marks.map(({ cell: [column, row], look, ball }) =>
      h(
        "span",
        { class: look, style: { "--column": column, "--row": row } },
        ball && ballPicture(ball),
      ),
    );
    fill(this.#marks, elements);
  }

  /** Draw where a pair should land. @param {string} colors @param {PlacementView} placement */
  suggest(colors, placement) {
    const cells = landingCells(this.field, placement);
    this.mark(cells.map((cell, index) => ({ cell, look: "ghost", ball: colors[index] })));
  }

  // Each animation resolves with whether it ran to its end, rather than being replaced.

  /** @param {Turn} turn */
  land({ field, colors, cells, placement: { column, turn } }) {
    this.show(field);
    this.view.land({
      at: performance.now(),
      field,
      colors,
      cells,
      turn,
      pivot: [column, hoverRow(turn)],
    });
    return this.lasts(LANDING_MS);
  }

  /** @param {ScoredStep} step @param {number} number */
  pop(step, number) {
    this.mark([]);
    this.view.pop([step], performance.now(), STEP_MS / this.speed, number);
    this.#setField(step.field);
    return this.lasts(STEP_MS);
  }

  /** @param {Field} after */
  dropGarbage(after) {
    this.view.dropGarbage(after, performance.now(), GARBAGE_MS / this.speed);
    this.#setField(after);
    return this.lasts(GARBAGE_MS);
  }

  /** @param {number} ms */
  async lasts(ms) {
    const showing = this.#showing;
    await wait(ms / this.speed);
    return showing === this.#showing;
  }

  #startDrawing() {
    this.#drawsUntil = performance.now() + DRAW_FOR_MS;
    if (!this.#isIdle) return;
    this.#isIdle = false;
    /** @param {number} now */
    const draw = (now) => {
      this.view.render(now);
      this.#isIdle = now > this.#drawsUntil && !this.view.isAnimating;
      if (!this.#isIdle) onNextFrame(draw);
    };
    draw(performance.now());
  }

  /** @param {Field} field */
  #setField(field) {
    this.#startDrawing();
    this.field = field;
    this.element.dataset.field = field.join();
    const lines = field.map((balls, index) => {
      const spoken = [...balls].map(describeBall).join(", ") || t("ball.none");
      return h("li", {}, t("field.column", { column: index + 1, balls: spoken }));
    });
    fill(this.#spoken, lines);
  }
}
