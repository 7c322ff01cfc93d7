// A solution, one move at a time, for following along in another app.

import { sharedUrl } from "shell/address.js";
import { button, setEnabled } from "shell/controls.js";
import { keyIsForGame } from "shell/dialog.js";
import { fill, h, setStyle } from "shell/dom.js";
import { icon } from "shell/icons.js";
import { every } from "shell/lifetime.js";
import { gameAddress } from "shell/links.js";
import { copyText } from "shell/share.js";
import { t } from "shell/text.js";
import { makeBall } from "../balls.js";
import { Board } from "../board.js";
import { sounds } from "../effects.js";
import { describeBall, formatLevel } from "../level.js";
import { POUR_MS } from "../pouring.js";
import { isNameless, solverAddress } from "./draft.js";
import { Reveal } from "./reveal.js";

/**
 * @typedef {object} Way
 * @property {import("./draft.js").Draft} level Its start, with every ball that is known.
 * @property {import("../protocol.js").SolverAnswer} answer
 * @property {"dead_end" | "edited"} [restart] Why it starts over, if the player was partway.
 * @property {boolean} deduced Whether the counts gave the last hidden balls.
 * @property {Way} [before] The way to the ball that was entered last.
 * @property {import("./screenshot.js").Place[]} [places] The tubes', in the other app.
 */

const PLAYED_MOVE_MS = 1100;

/** @param {Way} way */
function headingOf({ level, answer: { moves, optimal, uncovers, positions } }) {
  const count = moves.length;
  if (uncovers !== null) return t(count ? "walk.uncover" : "walk.uncovered", { count });
  const isRest = formatLevel(positions[0]) !== formatLevel(level.tubes);
  if (!optimal) return t("walk.unproven", { count });
  return t(isRest ? "walk.rest" : level.pour ? "walk.pours" : "walk.shortest", { count });
}

/** @param {Way} way */
function remarksOn({ answer: { moves, uncovers, risk }, restart, deduced }) {
  const isRisked = uncovers !== null && moves.length > 0;
  return [
    restart &&
      h("p", { class: "refusal walk-remark", role: "alert" }, t(`walk.restart.${restart}`)),
    deduced && h("p", { class: "soft walk-remark" }, t("walk.deduced")),
    isRisked &&
      h("p", { class: "soft walk-remark" }, t(risk ? "walk.risk" : "walk.safe", { risk })),
  ];
}

export class Walkthrough {
  #board = new Board({ playable: false });
  #caption = h("p", { class: "walk-caption display", role: "status" });
  #whereabouts = h("p", { class: "soft walk-remark walk-places" });
  #done = 0;
  /** @type {(() => void) | null} */
  #stopPlaying = null;
  #draft;
  #moves;
  #positions;
  #controls;
  #steps;
  #heading;
  #uncovers;
  #places;
  /** @type {Reveal | null} */
  #reveal = null;

  /**
   * @param {Way} way
   * @param {object} listeners
   * @param {() => void} listeners.onEdit
   * @param {(position: string[]) => unknown} listeners.onUncovered
   * @param {(before: Way) => void} listeners.onAskAgain
   */
  constructor(way, { onEdit, onUncovered, onAskAgain }) {
    const draft = way.level;
    const { moves, positions, uncovers, playable } = way.answer;
    this.#draft = draft;
    this.#moves = moves;
    this.#positions = positions;
    this.#uncovers = uncovers;
    this.#places = way.places;
    this.#board.tints = draft.tints ?? {};
    if (uncovers !== null) {
      this.#reveal = new Reveal({ ...draft, tubes: positions[moves.length] }, uncovers - 1, {
        onChange: (tubes) => this.#showBoard(tubes),
        onDone: onUncovered,
      });
    }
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
        icon: makeBall(this.#ballOf(index), draft.tints),
        run: () => this.#seek(index),
      }),
    );
    this.#heading = h("h2", { tabindex: -1 }, headingOf(way));
    const options = { custom: formatLevel(draft.tubes), ...(draft.pour && { pour: true }) };
    const edit = () => {
      this.#setPlaying(false);
      onEdit();
    };
    const { before } = way;
    const ways = [
      before &&
        button({
          label: t("reveal.again"),
          icon: "undo",
          run: () => {
            this.#setPlaying(false);
            onAskAgain(before);
          },
        }),
      playable &&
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
      h(
        "div",
        { class: `stack walk ${this.#reveal ? "uncovering" : ""}` },
        h("div", {}, this.#heading, remarksOn(way)),
        [
          this.#board.element,
          h("div", {}, this.#caption, this.#whereabouts),
          toolbar,
          this.#reveal?.element,
        ],
      ),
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
    this.#showBoard(this.#position);
    this.#heading.focus({ preventScroll: true });
  }

  get #position() {
    const isAtEnd = this.#done === this.#moves.length;
    return (isAtEnd && this.#reveal?.tubes) || this.#positions[this.#done];
  }

  /** @param {string[]} tubes */
  #showBoard(tubes) {
    this.#board.show(tubes, this.#draft.capacity, { liquid: this.#draft.pour });
    this.#describe();
  }

  /** @param {number} index */
  #ballOf(index) {
    return this.#positions[index][this.#moves[index][0] - 1].slice(-1);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    if (stride && keyIsForGame(event)) this.#seek(this.#done + stride);
    else if (this.#done === this.#moves.length) this.#reveal?.type(event);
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
    if (done === this.#done + 1) {
      const filled = this.#positions[done][this.#moves[done - 1][1] - 1].length;
      if (this.#draft.pour) sounds.pour(filled, POUR_MS / 1000);
      else sounds.land(filled, 0.3);
    }
    this.#done = done;
    if (done === this.#moves.length) this.#setPlaying(false);
    const { landed } = this.#board.flyTo(this.#position);
    this.#describe({ marked: false });
    await landed;
    if (this.#done !== done) return;
    this.#describe();
    if (done === this.#moves.length) this.#reveal?.element.scrollIntoView({ block: "nearest" });
  }

  #describe({ marked = true } = {}) {
    const [done, count] = [this.#done, this.#moves.length];
    const { first, back, next, last } = this.#controls;
    for (const control of [first, back]) setEnabled(control, done > 0);
    for (const control of [next, last]) setEnabled(control, done < count);
    for (const [index, step] of this.#steps.entries())
      step.ariaCurrent = index === done ? "step" : null;
    if (this.#reveal) this.#reveal.element.hidden = done < count;
    let caption = t("result.stars.1");
    if (done === count && this.#uncovers !== null) {
      caption = t("reveal.ask", { tube: this.#uncovers });
      if (marked) this.#board.pointAt(this.#uncovers - 1);
    } else if (done < count) {
      const [[from, to], letter] = [this.#moves[done], this.#ballOf(done)];
      const ball = this.#draft.names[letter] ?? describeBall(letter);
      caption = t(isNameless(this.#draft, letter) ? "walk.nameless_move" : "walk.move", {
        number: done + 1,
        all: count,
        ball,
        from,
        to,
      });
      if (marked) this.#board.lift(from - 1, [to - 1]);
      if (marked) this.#board.pointAt(to - 1);
    }
    if (caption !== this.#caption.textContent) this.#caption.textContent = caption;
    this.#locate(done < count ? this.#moves[done] : this.#uncovers ? [this.#uncovers] : []);
  }

  /**
   * The other app shows no numbers, so if its rows are not the board's, say where the tubes are.
   * @param {number[]} numbers
   */
  #locate(numbers) {
    const places = this.#places ?? [];
    const isAlike = places.every(
      ({ place }, index) => (place === 1) === this.#board.tubes[index].matches(".row-start"),
    );
    this.#whereabouts.hidden = isAlike;
    if (isAlike) return;
    const where = numbers.map((number) => t("walk.place", places[number - 1])).join(" → ");
    fill(this.#whereabouts, where && t("walk.in_app", { where }));
  }
}
