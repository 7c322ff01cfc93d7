// A chain as a list of its steps, which also walks the board through them in both directions.

import { button, setEnabled } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { t } from "shell/text.js";
import { ballPicture } from "../pictures.js";
import { describeChain, describeStep } from "../wording.js";
import { onKeys } from "./keys.js";

/**
 * @import { RuleSetView } from "games/chains/protocol.js"
 * @import { ChainView, ScoredStep } from "../protocol.js"
 * @import { Board } from "./board.js"
 */

const PRICES = { group: 1, ball: 1, together: 3, step: 6 };
/** Where points earn the garbage: what chains of fours send, by their steps. */
const CHAIN_PRICES = { 2: 5, 3: 14, 4: 32, 5: 69 };

/** What earns garbage, shown while there is no chain to list. @param {boolean} isByPoints */
function priceList(isByPoints) {
  const prices = isByPoints
    ? Object.entries(CHAIN_PRICES).map(([steps, sum]) => [t("price.chain", { steps }), `${sum}`])
    : Object.entries(PRICES).map(([name, garbage]) => [t(`price.${name}`), `+${garbage}`]);
  const rows = prices.map(([what, price]) =>
    h("div", {}, h("dt", {}, what), h("dd", { class: "display" }, price)),
  );
  return [h("p", {}, t("steps.empty")), h("dl", {}, rows)];
}

/** How a step's garbage comes about, unless it is plain. @param {ScoredStep} step */
function working({ groups, group_bonus, step_bonus, points }) {
  if (points) return `${points.of_balls} × ${points.multiplier} →`;
  const parts = [...groups.map((group) => group.garbage), group_bonus, step_bonus].filter(Boolean);
  return parts.length > 1 && `${parts.join(" + ")} =`;
}

export class StepList {
  /** @type {(text: string) => void} Called when the player moves to a step. */
  onVisit = () => {};
  /** @type {ChainView | null} */
  #chain = null;
  /** How many steps have popped on the board. */
  #popped = 0;
  #board;
  #rows = h("ol");
  #total = h("b");
  #prices = h("div", { class: "lab-prices soft" }, priceList(false));
  #back = this.#control("steps.back", "left", () => this.#visit(this.#popped - 1));
  #again = this.#control("steps.play", "play", () => this.#playAll());
  #forward = this.#control("steps.forward", "right", () => this.#stepForward());
  element = h(
    "section",
    { class: "lab-card night lab-steps" },
    h("h2", {}, t("steps.title"), this.#total),
    this.#prices,
    this.#rows,
    h("div", { class: "lab-stepper" }, this.#back, this.#again, this.#forward),
  );

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.show(null);
    const [back, forward] = [() => this.#back.click(), () => this.#forward.click()];
    onKeys({ "[": back, "]": forward, BracketLeft: back, BracketRight: forward });
  }

  /** @param {RuleSetView} rules */
  setRules({ margin }) {
    fill(this.#prices, priceList(margin !== null));
  }

  /** Fill the list, and leave the board alone. @param {ChainView | null} chain */
  show(chain, popped = 0) {
    this.#chain = chain?.steps.length ? chain : null;
    this.element.classList.toggle("empty", !this.#chain);
    fill(this.#rows, this.#chain?.steps.map((step, index) => this.#row(step, index)) ?? []);
    this.#count(popped);
  }

  /** The chain, and how far it has been stepped through. */
  get place() {
    return { chain: this.#chain, popped: this.#popped };
  }

  /** @param {StepList["place"]} place */
  returnTo({ chain, popped }) {
    this.show(chain);
    this.#visit(popped);
  }

  /** Animate the steps that are left. Resolves with whether it ran to its end. */
  async run() {
    const steps = this.#chain?.steps ?? [];
    while (this.#popped < steps.length) if (!(await this.#popNext(steps))) return false;
    return true;
  }

  /** Ring the groups that pop next. */
  ring() {
    const step = this.#chain?.steps[this.#popped];
    const cells = step ? [...step.groups.flatMap((group) => group.cells), ...step.cleared] : [];
    this.#board.mark(cells.map((cell) => ({ cell, look: "ring" })));
  }

  /** @param {number} popped */
  #visit(popped) {
    if (!this.#chain) return;
    const { field, steps } = this.#chain;
    this.#board.show(steps[popped - 1]?.field ?? field);
    this.#count(popped);
    this.ring();
    this.#tell(this.#chain);
  }

  async #stepForward() {
    const chain = this.#chain;
    if (!chain) return;
    this.#visit(this.#popped);
    const popping = this.#popNext(chain.steps);
    this.#tell(chain);
    if (await popping) this.ring();
  }

  async #playAll() {
    const chain = this.#chain;
    if (!chain) return;
    this.#visit(this.#popped % chain.steps.length);
    if (await this.run()) this.#tell(chain);
  }

  /** @param {ScoredStep[]} steps */
  async #popNext(steps) {
    this.#count(this.#popped + 1, this.#popped);
    const ranOut = await this.#board.pop(steps[this.#popped - 1], this.#popped);
    if (ranOut) this.#count(this.#popped);
    return ranOut;
  }

  /** @param {ChainView} chain */
  #tell(chain) {
    const step = chain.steps[this.#popped];
    this.onVisit(step ? describeStep(step, this.#popped + 1) : describeChain(chain));
  }

  /** @param {number} popped @param {number} current The step that is popping, or pops next. */
  #count(popped, current = popped) {
    const steps = this.#chain?.steps ?? [];
    this.#popped = popped;
    const total = steps.slice(0, popped).reduce((sum, step) => sum + step.garbage, 0);
    fill(this.#total, this.#chain && [ballPicture("#"), total]);
    [...this.#rows.children].forEach((row, index) => {
      row.classList.toggle("popped", index < popped);
      row.classList.toggle("current", index === current);
    });
    this.#rows.children[Math.min(current, steps.length - 1)]?.scrollIntoView({ block: "nearest" });
    setEnabled(this.#back, popped > 0);
    setEnabled(this.#again, steps.length > 0);
    setEnabled(this.#forward, popped < steps.length);
  }

  /** @param {ScoredStep} step @param {number} index */
  #row(step, index) {
    const groups = step.groups.map(({ color, cells }) =>
      h("span", {}, ballPicture(color), cells.length),
    );
    const drawn = [
      h("span", { class: "lab-step-number" }, index + 1),
      h("span", { class: "lab-groups" }, groups),
      h("span", { class: "lab-sum soft" }, working(step)),
      h("b", {}, step.garbage),
    ];
    for (const part of drawn) part.ariaHidden = "true";
    const spoken = h("span", { class: "unseen" }, describeStep(step, index + 1));
    const visit = () => this.#visit(index);
    return h("li", {}, h("button", { type: "button", onclick: visit }, drawn, spoken));
  }

  /** @param {string} key @param {"left" | "play" | "right"} icon @param {() => unknown} act */
  #control(key, icon, act) {
    return button({ label: t(key), icon, iconOnly: true, run: () => void act() });
  }
}
