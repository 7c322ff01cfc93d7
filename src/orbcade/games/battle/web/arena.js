// The enemy on its stage, with its HP, its colors and the moves until it hits.

import { fill, h, setStyle } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { addToBody, wait } from "shell/lifetime.js";
import { animate, bump, motionIsReduced } from "shell/motion.js";
import { sparks } from "shell/particles.js";
import { t } from "shell/text.js";
import { Meter } from "./meter.js";
import { orbColor, plainOrb } from "./orbs.js";
import { artUrl, Portrait } from "./portrait.js";
import { colorBadges, twistBadges } from "./traits.js";

/** @import { EnemyView } from "./protocol.js" */

const FLOAT_MS = 1100;

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

export class Arena {
  portrait = new Portrait();
  meter = new Meter();
  colors = h("ul", { class: "badges colors" });
  countdown = h("p", { class: "countdown" });
  /** The strip along the bottom, for the sum of a move or a word to the player. */
  note = h("div", { class: "note" });
  #name = h("h2");
  #stage = h("p", { class: "stage-count" });
  #twists = h("ul", { class: "badges twists" });
  element = h(
    "section",
    { class: "arena night" },
    h("div", { class: "foe" }, this.#name, this.#stage, this.meter.element),
    this.colors,
    h("div", { class: "floor" }, this.portrait.element),
    h("div", { class: "threat" }, this.countdown, this.#twists),
    this.note,
  );

  /**
   * @param {EnemyView} enemy
   * @param {number} hp
   * @param {string} stage
   */
  show(enemy, hp, stage) {
    const name = t(`enemy.${enemy.kind}`);
    this.#name.textContent = name;
    this.#stage.textContent = stage;
    this.meter.reset(name, enemy.max_hp, hp);
    this.showColors(enemy);
    fill(this.#twists, twistBadges(enemy));
    this.element.dataset.shielded = `${enemy.shield > 0 && hp > 0}`;
    setStyle(this.element, { "background-image": `url("${artUrl(`${enemy.kind}-stage`)}")` });
    this.portrait.show(enemy.kind);
    if (hp === 0) this.portrait.fall(0);
  }

  /** @param {EnemyView} enemy */
  showColors(enemy) {
    fill(this.colors, colorBadges(enemy));
  }

  /**
   * @param {number} moves
   * @param {number} damage
   */
  showCountdown(moves, damage) {
    const dial = h("b", {}, formatNumber(moves));
    const isNews = this.countdown.dataset.moves !== `${moves}`;
    this.countdown.dataset.moves = `${moves}`;
    const [when, hit] = [h("span", {}, t("hits_in")), h("small", {}, t("damage", { damage }))];
    fill(this.countdown, when, " ", dial, " ", hit);
    if (isNews) bump(dial);
  }

  /**
   * A figure or a word that rises and fades.
   * @param {Element} source
   * @param {string} text
   * @param {"damage" | "heal" | "hurt" | "blocked" | "praise"} look
   */
  async float(source, text, look) {
    const figure = h("span", { class: `floater ${look}` }, text);
    const remove = this.#overlay(figure, source);
    const rise = { translate: ["0 20%", "0 -30%", "0 -70%"], scale: [0.4, 1.15, 1] };
    const frames = { ...rise, opacity: [1, 1, 1, 1, 0] };
    if (motionIsReduced()) await wait(FLOAT_MS);
    else await animate(figure, frames, FLOAT_MS);
    remove();
  }

  /**
   * An orb that arcs from the board into the enemy.
   * @param {Element} source
   * @param {string} letter
   * @param {KeyframeAnimationOptions} timing
   */
  async launch(source, letter, timing) {
    const target = this.portrait.element;
    const [from, to] = [middleOf(source), middleOf(target)];
    const bolt = h("span", { class: "bolt" }, plainOrb(letter));
    const remove = this.#overlay(bolt, source);
    const [across, down] = [to.x - from.x, to.y - from.y];
    const translate = ["0 0", `${across * 0.15}px ${down * 0.55}px`, `${across}px ${down}px`];
    const flight = { translate, scale: [0, 1.2, 0.8] };
    await animate(bolt, flight, { ...timing, easing: "ease-in", fill: "both" });
    remove();
    sparks(target, orbColor(letter), 5);
  }

  /**
   * @param {HTMLElement} element
   * @param {Element} over
   */
  #overlay(element, over) {
    const { x, y } = middleOf(over);
    element.ariaHidden = "true";
    setStyle(element, { left: `${x}px`, top: `${y}px` });
    return addToBody(element);
  }
}
