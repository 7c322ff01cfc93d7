// One seat's part of the board: its field, its next pairs, and its character with the score.

import { ballElement, ORB_OF } from "games/chains/field/balls.js";
import { FieldView } from "games/chains/field/view.js";
import { ENTRY_COLUMN, HEIGHT, WIDTH } from "games/chains/geometry.js";
import { playCue } from "games/chains/sounds.js";
import { fill, h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { animate, bump } from "shell/motion.js";
import { describeOrb } from "shell/orbs.js";
import { t } from "shell/text.js";
import { advance } from "../steering.js";
import { Stand } from "./stand.js";

/**
 * @import { Cue } from "games/chains/field/scenes.js"
 * @import { RuleSetView } from "games/chains/protocol.js"
 * @import { FallingView, SideView } from "../protocol.js"
 * @import { Character } from "./characters.js"
 */

const SAFE_HEIGHT = 7;
const SCARED_AT = 0.5;
const JOLTING_CHAIN = 3;

/** From 0 to 1, counting the garbage that waits. @param {SideView} side */
export function dangerOf({ field, waiting }) {
  const height = field[ENTRY_COLUMN].length + waiting / WIDTH;
  return Math.min(Math.max((height - SAFE_HEIGHT) / (HEIGHT - 1 - SAFE_HEIGHT), 0), 1);
}

/** @param {string} colors */
export function describePair(colors) {
  const [pivot, partner] = [...colors].map((color) => describeOrb(ORB_OF[color]));
  return t("pair.label", { pivot, partner });
}

export class SidePanel {
  /** @type {(step: number) => void} Called as each step of a chain bursts, from 1. */
  onBurst = () => {};
  /** @type {SideView | null} */
  #side = null;
  #isNear;
  #score = h("b", { class: "duel-score" });
  #bestChain = h("b");
  #pairs = h("div", { role: "img" });
  #banner = h("p", { class: "duel-banner" });
  #allClear = h("p", { class: "duel-all-clear", hidden: true }, t("all_clear"));

  /**
   * @param {Character} character @param {string} name @param {boolean} isNear
   * @param {RuleSetView} ruleSet
   */
  constructor(character, name, isNear, ruleSet) {
    this.#isNear = isNear;
    this.name = name;
    this.stand = new Stand(character, name);
    this.field = new FieldView(name);
    this.field.setRules(ruleSet);
    this.field.well.append(this.#allClear);
    this.field.onCue = (cue) => this.#answer(cue);
    this.frame = h("div", { class: "duel-frame" }, this.field.element, this.#banner);
    this.element = h(
      "div",
      { class: `duel-side ${isNear ? "near" : "far"}` },
      this.stand.element,
      h(
        "div",
        { class: "duel-card" },
        h("p", { class: "duel-points night" }, h("small", {}, t("measure.score")), this.#score),
        h(
          "p",
          { class: "duel-best night" },
          h("small", {}, t("measure.best_chain")),
          this.#bestChain,
        ),
      ),
      this.frame,
      h("div", { class: "duel-next night" }, h("small", {}, t("next_pair")), this.#pairs),
    );
  }

  /**
   * Everything but the field and its tray, which events animate.
   * @param {SideView} side @param {"won" | "lost" | null} ending @param {boolean} isForfeit
   */
  follow(side, ending, isForfeit) {
    const before = this.#side;
    this.#side = side;
    if (side.score !== before?.score || side.firing?.at !== before.firing?.at) {
      this.#score.textContent = formatNumber(side.score);
    }
    if (before?.firing && !side.firing) bump(this.#score);
    if (side.best_chain !== before?.best_chain) {
      this.#bestChain.textContent = formatNumber(side.best_chain);
      if (before) bump(this.#bestChain);
    }
    this.#allClear.hidden = !side.all_clear;
    const isScared = dangerOf(side) >= SCARED_AT;
    const { figure } = this.stand;
    if (side.firing?.at !== before?.firing?.at) figure.charge(0);
    figure.feel(ending ?? (side.firing ? "charging" : isScared ? "scared" : "calm"));
    const state = ending ?? (isScared ? "danger" : "");
    if (state === this.frame.dataset.state) return;
    this.frame.dataset.state = state;
    const banner = isForfeit && ending === "lost" ? "forfeit" : ending;
    this.#banner.textContent = banner ? t(`banner.${banner}`) : "";
  }

  /** @param {number} now @param {FallingView | null} [steered] The pair, when this tab steers it. */
  render(now, steered) {
    const side = this.#side;
    if (!side) return;
    const heights = side.field.map((balls) => balls.length);
    const pair = steered === undefined ? side.pair && advance(side.pair, heights, now) : steered;
    // The server deals a pair a moment before it appears, and until then it is the next one.
    const isComing = pair !== null && side.inputs === 0 && now < pair.at;
    const upcoming = isComing ? [side.colors ?? "", ...side.next.slice(0, -1)] : side.next;
    this.#showNext(upcoming, side.number + Number(!isComing));
    const isShown = pair && !isComing && !steered?.locked;
    this.field.setPair(side.colors, isShown ? pair : null);
    const pose = isShown ? `${side.number} ${pair.column} ${pair.row} ${pair.turn}` : "";
    if (pose !== this.frame.dataset.pair) this.frame.dataset.pair = pose;
    this.field.render(now);
  }

  /** @param {string[]} pairs @param {number} number The first one's. */
  #showNext(pairs, number) {
    const key = `${number} ${pairs}`;
    if (key === this.#pairs.dataset.key) return;
    this.#pairs.dataset.key = key;
    this.#pairs.ariaLabel = pairs.map(describePair).join("; ");
    const upright = pairs.map((pair) => h("span", {}, ballElement(pair[1]), ballElement(pair[0])));
    fill(this.#pairs, upright);
    animate(this.#pairs, { translate: ["0 35%", "0 0"], opacity: [0, 1] }, 180);
  }

  /** @param {Cue} cue */
  #answer(cue) {
    playCue(cue, this.#isNear);
    if (cue.name === "burst") {
      this.stand.followChain(cue.count);
      this.onBurst(cue.count);
      this.#countPoints(cue.count);
      if (cue.count >= JOLTING_CHAIN) this.#jolt(-Math.min(cue.count / 7, 1.4));
    } else if (cue.name === "thud") {
      this.stand.figure.react("hurt");
      this.#jolt(Math.min(0.4 + cue.count / 8, 2.4));
    }
  }

  /** The score takes a chain's points when it ends, and shows them step by step. @param {number} steps */
  #countPoints(steps) {
    const { firing, score = 0 } = this.#side ?? {};
    const points = firing?.chain.slice(0, steps).reduce((sum, step) => sum + step.points, 0);
    if (points) this.#score.textContent = formatNumber(score + points);
  }

  /** @param {number} depth Downward, in percent of the field's height. */
  #jolt(depth) {
    const jolt = ["0 0", `0 ${depth}%`, `0 ${-depth / 3}%`, "0 0"];
    animate(this.field.element, { translate: jolt }, 320);
  }
}
