// One field on the page. It draws any field and animates any chain, and holds no rules or input.
// Its size comes from the CSS property `--cell`: it is 6 cells wide and 14 high.

import { h } from "shell/dom.js";
import { observeSize } from "shell/lifetime.js";
import { motionIsReduced } from "shell/motion.js";
import { preferenceChanges } from "shell/preferences.js";
import { t } from "shell/text.js";
import { HEIGHT, WIDTH } from "../geometry.js";
import { BEAT_MS, withMoods } from "./moods.js";
import { Painter, ROWS } from "./painter.js";
import { ballsOf, garbageScene, landingCells, landingScene, popScene } from "./scenes.js";
import { Tray } from "./tray.js";

/**
 * @import { RuleSetView } from "../protocol.js"
 * @import { Cell, Field, Landing, Pose, Step } from "../types.js"
 * @import { Cue, Scene } from "./scenes.js"
 */

const LANDING_MS = 170;
const HALO_PULSE_MS = 900;
/** How far, in cells, a moving pair's faces turn the way it goes. */
const GLANCE = 0.12;
/** How quickly the drawn pair closes in on the real one. Most of a move shows on its first frame. */
const EASING_MS = { column: 16, row: 30, turn: 28 };

/** @type {WeakMap<Element, FieldView>} */
const views = new WeakMap();

preferenceChanges.on("shapes", () => {
  for (const element of document.querySelectorAll(".chain-field")) views.get(element)?.redraw();
});

export class FieldView {
  /** @type {(cue: Cue) => void} Called as a pair lands, a group bursts or garbage thuds. */
  onCue = () => {};
  #layers = { field: h("canvas"), pair: h("canvas") };
  #painter = new Painter(this.#layers);
  #tray = new Tray();
  tray = this.#tray.element;
  well = h("div", { class: "chain-well night" });
  element = h(
    "div",
    { class: "chain-field", role: "img" },
    this.well,
    this.tray,
    this.#layers.field,
    this.#layers.pair,
  );
  /** The rows that keep their balls. */
  height = HEIGHT;
  /** @type {Field} */
  #field = Array(WIDTH).fill("");
  /** @type {{scene: Scene, from: number, until: number, cued: boolean}[]} */
  #scenes = [];
  /** @type {{colors: string, pose: Pose, drawn: Pose} | null} */
  #pair = null;
  #now = 0;
  #isStale = true;
  #isJoining = false;
  #waiting = 0;
  #isStill;
  /** @type {number | null} */
  #beat = null;
  /** The faces as the last beat left them, to compare with the next. */
  #faces = "";

  /**
   * @param {string} name What screen readers call it.
   * @param {{isStill?: boolean}} [look] A still field's balls neither blink nor tremble.
   */
  constructor(name, { isStill = false } = {}) {
    this.name = name;
    this.#isStill = isStill;
    views.set(this.element, this);
    this.#setField(this.#field);
    observeSize(this.element, ({ width }) => {
      this.#painter.resize(width / WIDTH);
      this.redraw();
    });
  }

  /** How it stands once every scene has played. */
  get field() {
    return this.#field;
  }

  get isAnimating() {
    return this.#scenes.length > 0;
  }

  /** Jump to a field, dropping any animation. @param {Field} field */
  show(field) {
    this.#scenes = [];
    this.#isJoining = false;
    this.setPair(null, null);
    this.#setField(field);
  }

  /** @param {string | null} colors @param {Pose | null} pose */
  setPair(colors, pose) {
    if (!colors || !pose) {
      if (this.#pair) this.#painter.begin("pair");
      this.#pair = null;
      return;
    }
    const { column, row, turn } = pose;
    this.#pair = { colors, pose, drawn: this.#pair?.drawn ?? { column, row, turn } };
  }

  /** @param {RuleSetView} rules */
  setRules({ hidden_rows, margin }) {
    this.height = HEIGHT + hidden_rows;
    this.#tray.usesSymbols = margin !== null;
    this.element.classList.toggle("with-hidden-row", hidden_rows > 0);
  }

  /** As `Tray.show`. @param {number} count @param {number} [coming] */
  setWaiting(count, coming = 0) {
    this.#isStale ||= count !== this.#waiting;
    this.#waiting = count;
    this.#tray.show(count, coming);
  }

  /** @param {Landing} landing */
  land(landing) {
    // The server's landing replaces the predicted one without a second sound.
    const wasHeard = this.#scenes.some(({ from, cued }) => cued && from === landing.at);
    this.show(landing.field);
    this.#queue(landingScene(landing), landing.at, landing.at + LANDING_MS);
    this.#scenes[0].cued = wasHeard;
  }

  /**
   * Pop a chain's steps from the field as it stands.
   * @param {Step[]} steps @param {number} at @param {number} stepMs
   * @param {number} [first] The number of the first of these steps in its chain.
   */
  pop(steps, at, stepMs, first = 1) {
    steps.forEach((step, index) => {
      const from = at + index * stepMs;
      this.#queue(popScene(this.#field, step, first + index), from, from + stepMs);
      this.#setField(step.field);
    });
  }

  /**
   * Jump into a chain that has begun. What burst before the next `render` is not cued.
   * @param {Field} landed @param {Step[]} steps @param {number} at @param {number} stepMs
   */
  joinChain(landed, steps, at, stepMs) {
    this.show(landed);
    this.pop(steps, at, stepMs);
    this.#isJoining = true;
  }

  /** @param {Field} after @param {number} at @param {number} ms */
  dropGarbage(after, at, ms) {
    const from = Math.max(at, this.#scenes.at(-1)?.until ?? at);
    this.#queue(garbageScene(this.#field, after), from, from + ms);
    this.#setField(after);
  }

  /** The cell under a pointer, if it is in the field. @param {MouseEvent} at @returns {Cell | null} */
  cellAt({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * WIDTH);
    const row = Math.floor(((box.bottom - clientY) / box.height) * ROWS);
    return column >= 0 && column < WIDTH && row >= 0 && row < this.height ? [column, row] : null;
  }

  /** Draw a moment, on the clock that the scenes were timed by. @param {number} now */
  render(now) {
    const elapsed = Math.max(now - this.#now, 0);
    this.#now = now;
    if (!this.isAnimating) this.#painter.paintAhead();
    this.#followBeat();
    if (this.#isStale || this.isAnimating) this.#drawField(now);
    if (this.#pair) this.#drawPair(this.#pair, elapsed);
  }

  redraw() {
    this.#isStale = true;
    this.render(this.#now);
  }

  /** Keep the faces alive on a field that is not being rendered. Call it every `BEAT_MS`. */
  renderFaces() {
    this.#followBeat();
    if (this.#isStale) this.render(this.#now);
  }

  /** Faces go by the wall clock, so they also live while the game's is stopped. */
  #followBeat() {
    const isStill = this.#isStill || motionIsReduced();
    const beat = isStill ? null : Math.floor(performance.now() / BEAT_MS);
    if (beat === this.#beat) return;
    this.#beat = beat;
    if (this.isAnimating) return;
    const balls = withMoods(ballsOf(this.#field), this.#waiting, beat);
    const faces = balls.map(({ mood, glance }) => `${mood}${glance}`).join();
    this.#isStale ||= faces !== this.#faces;
    this.#faces = faces;
  }

  /** @param {number} now */
  #drawField(now) {
    this.#isStale = false;
    if (this.isAnimating) this.#faces = "";
    const { balls, burst } = this.#picture(now);
    this.#painter.begin("field");
    this.#painter.balls(withMoods(balls, this.#waiting, this.#beat));
    if (burst) this.#painter.burst(burst);
  }

  /** @param {Field} field */
  #setField(field) {
    this.#field = field;
    this.#isStale = true;
    const heights = field.map((balls) => balls.length).join(", ");
    this.element.ariaLabel = t("field.label", { name: this.name, heights });
  }

  /** @param {Scene} scene @param {number} from @param {number} until */
  #queue(scene, from, until) {
    const free = this.#scenes.at(-1)?.until ?? from;
    this.#scenes.push({ scene, from: Math.max(from, free), until, cued: false });
  }

  /** @param {number} now @returns {import("./scenes.js").Picture} */
  #picture(now) {
    this.#scenes = this.#scenes.filter(({ until }) => now < until);
    const [playing] = this.#scenes;
    if (!playing) return { balls: ballsOf(this.#field) };
    const progress = Math.max((now - playing.from) / (playing.until - playing.from), 0);
    if (!playing.cued && progress >= playing.scene.cueAt) {
      playing.cued = true;
      if (!this.#isJoining) this.onCue(playing.scene.cue);
    }
    this.#isJoining = false;
    return playing.scene.draw(progress);
  }

  /** @param {{colors: string, pose: Pose, drawn: Pose}} pair @param {number} elapsed */
  #drawPair({ colors, pose, drawn }, elapsed) {
    const isStill = motionIsReduced();
    const share = (/** @type {number} */ ms) => (isStill ? 1 : 1 - Math.exp(-elapsed / ms));
    drawn.column += (pose.column - drawn.column) * share(EASING_MS.column);
    drawn.row += (pose.row - drawn.row) * share(EASING_MS.row);
    const shortWayRound = ((((pose.turn - drawn.turn + 2) % 4) + 4) % 4) - 2;
    drawn.turn += shortWayRound * share(EASING_MS.turn);

    this.#painter.begin("pair");
    landingCells(this.#field, pose).forEach(([column, row], index) => {
      if (row < this.height) this.#painter.shadow({ column, row, color: colors[index] });
    });
    const { column, row } = drawn;
    const angle = (drawn.turn * Math.PI) / 2;
    const partner = { column: column + Math.sin(angle), row: row + Math.cos(angle) };
    const pulse = isStill ? 1 : (1 + Math.sin((2 * Math.PI * this.#now) / HALO_PULSE_MS)) / 2;
    const glance = Math.min(Math.max(pose.column - column, -1), 1) * GLANCE;
    this.#painter.balls([{ ...partner, color: colors[1], loose: true, glance }]);
    this.#painter.halo(column, row, pulse);
    this.#painter.balls([{ column, row, color: colors[0], loose: true, glance }]);
  }
}
