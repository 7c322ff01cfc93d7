// The tubes and their balls. It draws what it is given, and knows no rules and no input.

import { fill, h, setStyle } from "shell/dom.js";
import { observeSize } from "shell/lifetime.js";
import { animate, EASE_SPRING } from "shell/motion.js";
import { ORBS } from "shell/orbs.js";
import { t } from "shell/text.js";
import { makeBall, turnOver } from "./balls.js";
import { fitTubes } from "./fit.js";
import { FLIGHT_MS, flight, SPACING_MS } from "./flight.js";
import { describeTube, HIDDEN, isFinished, orbName } from "./level.js";
import { changeLevel, FLOW_END, FLOW_START, POUR_MS, tip } from "./pouring.js";

/** @typedef {{ball: HTMLElement, box: DOMRect, mouth: DOMRect}} Takeoff */

/** How far over the mouth a lifted ball's top is, in ball widths. The stylesheet agrees. */
const HOVER = 1.1;
const LONGEST_QUEUE_MS = 420;

export class Board {
  #rack = h("div", { class: "rack" });
  element = h("div", { class: "board", role: "group", "aria-label": t("board") }, this.#rack);
  /** @type {HTMLElement[]} */
  tubes = [];
  /** @type {import("./balls.js").Tints} For the balls that are drawn from now on. */
  tints = {};
  /** @type {HTMLElement[][]} */
  #balls = [];
  /** @type {string[]} */
  #contents = [];
  #capacity = 0;
  #isLiquid = false;
  #nextTakeoffAt = 0;
  #playable;

  /** @param {{playable: boolean}} how Whether the tubes are buttons. */
  constructor({ playable }) {
    this.#playable = playable;
    observeSize(this.element, () => this.#fit());
  }

  /**
   * Jump to a position. Tubes are kept where they can be, and the keyboard's focus with them.
   * @param {string[]} contents
   * @param {number} capacity
   * @param {{liquid?: boolean}} [how] Liquid is for the pour rule.
   */
  show(contents, capacity, { liquid = false } = {}) {
    if (contents.length !== this.tubes.length) {
      for (const tube of this.tubes.slice(contents.length)) tube.remove();
      this.tubes = contents.map(
        (_, index) => this.tubes[index] ?? this.#rack.appendChild(this.#makeTube(index)),
      );
    }
    this.#capacity = capacity;
    this.#isLiquid = liquid;
    this.#rack.classList.toggle("pours", liquid);
    this.release();
    this.#balls = contents.map((tube) => this.#makeBalls(tube));
    for (const [index, balls] of this.#balls.entries()) {
      fill(this.#glass(index), liquid ? h("span", { class: "liquid" }, balls) : balls);
    }
    this.#settle(contents);
    this.#fit();
  }

  /** Drop the balls in, as a level begins. */
  pourIn() {
    for (const [index, balls] of this.#balls.entries()) {
      if (this.#isLiquid) {
        changeLevel(balls, "rise", { delay: index * 22, duration: 420 });
        continue;
      }
      for (const [height, ball] of balls.entries()) {
        const from = `translateY(${(height - this.#capacity - 1) * 100}%)`;
        const timing = { duration: 300, delay: index * 22 + height * 55 };
        const drop = { transform: [from, "none"], opacity: [0, 1, 1] };
        animate(ball, drop, { ...timing, easing: "cubic-bezier(.5,0,.7,1.25)", fill: "backwards" });
      }
    }
  }

  /**
   * Fly or pour whichever balls it takes to reach another position of the same level. A hidden
   * ball that shows there is turned over, as is one that is hidden again.
   * @param {string[]} contents
   * @param {number} [speed]
   * @returns {{delay: number, landed: Promise<unknown>}} The delay is the first ball's, in ms.
   */
  flyTo(contents, speed = 1) {
    if (!this.#turnOverFor(contents)) {
      this.show(contents, this.#capacity, { liquid: this.#isLiquid });
      return { delay: 0, landed: Promise.resolve() };
    }
    if (this.#isLiquid) return { delay: 0, landed: this.#pourTo(contents, POUR_MS / speed) };
    const leaving = this.#takeOut(contents);
    /** @type {[Takeoff, number][]} */
    const trips = [];
    for (const [index, tube] of contents.entries()) {
      for (const letter of tube.slice(this.#balls[index].length)) {
        const takeoff = /** @type {Takeoff} */ (leaving.get(letter)?.shift());
        this.#balls[index].push(takeoff.ball);
        this.#glass(index).append(takeoff.ball);
        trips.push([takeoff, index]);
      }
    }
    this.#settle(contents);
    const now = performance.now();
    const delay = Math.min(Math.max(this.#nextTakeoffAt - now, 0), LONGEST_QUEUE_MS);
    const spacing = Math.min(SPACING_MS, LONGEST_QUEUE_MS / (trips.length || 1)) / speed;
    this.#nextTakeoffAt = now + delay + trips.length * spacing;
    const flights = trips.map(([takeoff, index], order) =>
      this.#fly(takeoff, index, { duration: FLIGHT_MS / speed, delay: delay + order * spacing }),
    );
    return { delay, landed: Promise.all(flights) };
  }

  /**
   * Raise one tube's top ball, or none, and light up where it may go.
   * @param {number | null} source
   * @param {number[]} [targets]
   */
  lift(source, targets = []) {
    for (const [index, tube] of this.tubes.entries()) {
      tube.classList.toggle("selected", index === source);
      tube.classList.toggle("legal", targets.includes(index));
      if (this.#playable) tube.ariaPressed = String(index === source);
      if (targets.includes(index)) tube.setAttribute("aria-description", t("tube.takes"));
      else tube.removeAttribute("aria-description");
    }
  }

  /** @param {number | null} target The tube to put an arrow over. */
  pointAt(target) {
    for (const [index, tube] of this.tubes.entries())
      tube.classList.toggle("hinted", index === target);
  }

  /**
   * Hold a tube's top ball, or its glass of liquid, at a point on the screen.
   * @param {number} source
   * @param {{x: number, y: number}} point
   */
  carry(source, { x, y }) {
    const ball = this.#isLiquid ? this.#glass(source) : this.#balls[source].at(-1);
    if (!ball) return;
    ball.classList.add("carried");
    ball.style.transform = "";
    const box = ball.getBoundingClientRect();
    ball.style.transform = `translate(${x - box.x - box.width / 2}px, ${y - box.y - box.height * 0.9}px)`;
  }

  /** Let a carried ball spring back. */
  release() {
    const glasses = this.tubes.map((_, index) => this.#glass(index));
    for (const ball of [...this.#balls.flat(), ...glasses]) {
      if (!ball.matches(".carried")) continue;
      animate(ball, { transform: [ball.style.transform, "none"] }, 200);
      ball.classList.remove("carried");
      ball.style.transform = "";
    }
  }

  /** A wave runs along the tubes. */
  cheer() {
    const jumps = this.tubes.map((_, index) => {
      const timing = { duration: 420, delay: index * 40, easing: EASE_SPRING };
      return animate(this.#glass(index), { translate: ["0 0", "0 -12%", "0 0"] }, timing);
    });
    return Promise.all(jumps);
  }

  /** @param {number} index */
  #makeTube(index) {
    const kind = this.#playable ? { type: "button" } : { role: "img" };
    return h(
      this.#playable ? "button" : "div",
      { class: "tube", "data-tube": index + 1, ...kind },
      h("span", { class: "glass" }),
      h("span", { class: "cork" }),
      h("span", { class: "shelf" }),
    );
  }

  /** @param {string} letters */
  #makeBalls(letters) {
    return [...letters].map((letter) => makeBall(letter, this.tints));
  }

  /** @param {number} index */
  #glass(index) {
    return /** @type {HTMLElement} */ (this.tubes[index].firstElementChild);
  }

  /** @param {string[]} contents */
  #settle(contents) {
    this.#contents = contents;
    this.lift(null);
    this.pointAt(null);
    for (const [index, tube] of this.tubes.entries()) {
      const finished = isFinished(contents[index], this.#capacity);
      tube.ariaLabel = describeTube(contents[index], index + 1, this.#capacity);
      tube.classList.toggle("finished", finished);
      const [color] = contents[index];
      if (finished) setStyle(tube, { "--tint": this.tints[color] ?? ORBS[orbName(color)].base });
      for (const [height, ball] of this.#balls[index].entries()) {
        setStyle(ball, { "--height": height });
        ball.classList.toggle("excess", height >= this.#capacity);
      }
    }
  }

  /**
   * @param {string[]} contents
   * @returns {boolean} Whether the board now holds that position's tubes and balls.
   */
  #turnOverFor(contents) {
    if (contents.length !== this.tubes.length) return false;
    this.#contents = this.#contents.map((tube, index) => {
      const letters = [...tube].map((letter, height) => {
        const now = contents[index][height] ?? letter;
        if ((letter === HIDDEN) === (now === HIDDEN)) return letter;
        this.#balls[index][height] = turnOver(this.#balls[index][height], now, this.tints);
        return now;
      });
      return letters.join("");
    });
    const allBalls = (/** @type {string[]} */ tubes) => [...tubes.join("")].sort().join("");
    return allBalls(this.#contents) === allBalls(contents);
  }

  /**
   * @param {string[]} contents
   * @param {number} duration
   */
  #pourTo(contents, duration) {
    const changes = contents.map((tube, index) => {
      let kept = this.#contents[index].length;
      while (!tube.startsWith(this.#contents[index].slice(0, kept))) kept--;
      const [gone, come] = [this.#balls[index].splice(kept), this.#makeBalls(tube.slice(kept))];
      for (const layer of gone) layer.className = "draining";
      this.#balls[index].push(...come);
      this.#glass(index)
        .querySelector(".liquid")
        ?.append(...come);
      return { glass: this.#glass(index), gone, come };
    });
    const sources = changes.filter(({ gone }) => gone.length > 0);
    const targets = changes.filter(({ come }) => come.length > 0);
    this.#settle(contents);
    const isOnePour = sources.length === 1 && targets.length === 1;
    const flow = {
      delay: isOnePour ? duration * FLOW_START : 0,
      duration: duration * (FLOW_END - FLOW_START),
    };
    return Promise.all([
      isOnePour && tip(sources[0].glass, targets[0].glass, targets[0].come[0], duration),
      ...sources.map(({ gone }) => changeLevel(gone, "drain", flow)),
      ...targets.map(({ come }) => changeLevel(come, "rise", flow)),
    ]);
  }

  /**
   * Note where each ball that must move is now, by color and from the top down.
   * @param {string[]} contents
   */
  #takeOut(contents) {
    /** @type {Map<string, Takeoff[]>} */
    const leaving = new Map();
    for (const [index, tube] of this.#contents.entries()) {
      const mouth = this.#glass(index).getBoundingClientRect();
      for (let size = tube.length; !contents[index].startsWith(tube.slice(0, size)); size--) {
        const [ball, letter] = [
          /** @type {HTMLElement} */ (this.#balls[index].pop()),
          tube[size - 1],
        ];
        leaving.set(letter, [
          ...(leaving.get(letter) ?? []),
          { ball, box: ball.getBoundingClientRect(), mouth },
        ]);
      }
    }
    return leaving;
  }

  /**
   * @param {Takeoff} takeoff
   * @param {number} target
   * @param {{duration: number, delay: number}} timing
   */
  #fly({ ball, box, mouth }, target, timing) {
    const isInside =
      !ball.matches(".carried") && Math.abs(box.x + box.width / 2 - mouth.x - mouth.width / 2) < 9;
    for (const animation of ball.getAnimations()) animation.cancel();
    ball.classList.remove("carried");
    ball.style.transform = "";
    const rest = ball.getBoundingClientRect();
    const over = (/** @type {DOMRect} */ glass) => glass.y - HOVER * rest.height - rest.y;
    const start = { x: box.x - rest.x, y: box.y - rest.y };
    const exit = isInside ? { x: start.x, y: Math.min(over(mouth), start.y) } : start;
    const path = flight(
      start,
      exit,
      over(this.#glass(target).getBoundingClientRect()),
      rest.height,
    );
    return animate(ball, path, { ...timing, easing: "linear", fill: "backwards" });
  }

  #fit() {
    const { clientWidth, clientHeight } = this.element;
    if (!this.tubes.length || !clientWidth) return;
    // In the editor a tube may have more balls than it holds, and all of them show.
    const height = Math.max(this.#capacity, ...this.#contents.map((tube) => tube.length));
    const { ball, cell, columns } = fitTubes(this.tubes.length, height, clientWidth, clientHeight);
    const sizes = { "--ball": `${ball}px`, "--cell": `${cell}px` };
    setStyle(this.#rack, { ...sizes, "--columns": columns, "--capacity": height });
    for (const [index, tube] of this.tubes.entries()) {
      tube.classList.toggle("row-start", index % columns === 0);
      tube.classList.toggle("row-end", (index + 1) % columns === 0 || tube === this.tubes.at(-1));
    }
  }
}
