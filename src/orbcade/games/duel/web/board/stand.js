// A character's place on the stage: its ledge, its name, and what it calls out in a big chain.

import { fill, h } from "shell/dom.js";
import { after } from "shell/lifetime.js";
import { animate, EASE_SPRING } from "shell/motion.js";
import { tone } from "shell/sound.js";
import { t } from "shell/text.js";
import { withNames } from "shell/user-text.js";
import { ledge } from "./characters.js";
import { Figure } from "./figure.js";

/** @import { Character } from "./characters.js" */

const BIG_CHAIN = 3;
const HUGE_CHAIN = 6;
const CALL_OUT_MS = 1600;
/** In semitones above the character's own note. */
const CRIES = { big: [0, 5], huge: [0, 4, 7, 12] };

export class Stand {
  #ground = h("span");
  #callOut = h("p", { class: "duel-call-out", "aria-hidden": true, hidden: true });
  #cancelHiding = () => {};
  #character;

  /** @param {Character} character @param {string} name */
  constructor(character, name) {
    this.#character = character;
    this.figure = new Figure(character);
    this.element = h(
      "div",
      { class: "duel-stand", style: { "--own-hue": character.hue } },
      this.#ground,
      this.figure.element,
      h("p", { class: "duel-name" }, withNames(name, [name])),
      this.#callOut,
    );
  }

  /** @param {Character} host Whose stage it is. */
  setStage(host) {
    fill(this.#ground, ledge(host));
  }

  /** @param {number} step The one that has just burst, from 1. */
  followChain(step) {
    this.figure.charge(step);
    if (step < BIG_CHAIN) return;
    const size = step < HUGE_CHAIN ? "big" : "huge";
    const line = t(`call.${this.#character.id}.${size}`);
    fill(this.#callOut, h("span", {}, t("chain", { count: step })), h("b", {}, line));
    this.#callOut.dataset.size = size;
    this.#callOut.hidden = false;
    animate(this.#callOut, { scale: [0.75, 1] }, { duration: 260, easing: EASE_SPRING });
    if (step === BIG_CHAIN || step === HUGE_CHAIN) this.#cry(CRIES[size]);
    this.#cancelHiding();
    this.#cancelHiding = after(CALL_OUT_MS, () => {
      this.#callOut.hidden = true;
    });
  }

  /** @param {number[]} rises */
  #cry(rises) {
    const [pitch, wave] = this.#character.voice;
    for (const [index, rise] of rises.entries()) {
      const note = pitch + rise;
      tone({
        note,
        glideTo: note + 2,
        wave,
        delay: 0.1 + index * 0.09,
        seconds: 0.1,
        volume: 0.07,
      });
    }
  }
}
