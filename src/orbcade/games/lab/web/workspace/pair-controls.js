// Aiming a pair with no clock: by buttons, keys, mouse or touch.

import { ENTRY_COLUMN, PARTNER_OFFSETS, WIDTH } from "games/chains/geometry.js";
import { steeringSounds } from "games/chains/sounds.js";
import { button, setEnabled } from "shell/controls.js";
import { h } from "shell/dom.js";
import { iconFrom } from "shell/icons.js";
import { announce } from "shell/notices.js";
import { t } from "shell/text.js";
import { describePlacement } from "../wording.js";
import { digitKeys, onKeys } from "./keys.js";

/**
 * @import { PlacementView } from "../protocol.js"
 * @import { Board } from "./board.js"
 */

const ENTRY = { column: ENTRY_COLUMN, turn: 0 };
const FLICK_CELLS = 1.5;
const DOUBLE_CLICK_MS = 350;
const WHEEL_REST_MS = 140;
const ICONS = {
  ccw: "M4.3 14a8 8 0 1 0 1.5-7L4 9M4 4v5h5",
  cw: "M19.7 14a8 8 0 1 1-1.5-7L20 9M20 4v5h-5",
  drop: "M12 3.5V16M6.5 10.5 12 16l5.5-5.5M5.5 20.5h13",
};

export class PairControls {
  /** @type {(placement: PlacementView) => unknown} */
  onDrop = () => {};
  /** @type {() => boolean} Called before each move. If it says no, the board was only put back. */
  onTouch = () => true;
  /** @type {PlacementView} */
  placement = ENTRY;
  isActive = true;
  dropsOnEnter = () => true;
  /** @type {string | null} */
  #colors = null;
  /** @type {{at: number, column: number} | null} The last click that dropped, until the player aims. */
  #dropClick = null;
  #board;
  buttons = {
    left: this.#button("left", "left", () => this.#shift(-1)),
    ccw: this.#button("ccw", iconFrom(ICONS.ccw), () => this.#turn(-1)),
    drop: this.#button("drop", iconFrom(ICONS.drop), () => this.#drop()),
    cw: this.#button("cw", iconFrom(ICONS.cw), () => this.#turn(1)),
    right: this.#button("right", "right", () => this.#shift(1)),
  };
  element = h("div", { class: "lab-pad" }, Object.values(this.buttons));

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.buttons.drop.classList.add("primary");
    /** @param {KeyboardEvent} event */
    const drop = (event) => event.repeat || this.#drop();
    const commands = {
      ArrowLeft: () => this.#shift(-1),
      ArrowRight: () => this.#shift(1),
      ArrowUp: () => this.#turn(-1),
      z: () => this.#turn(-1),
      x: () => this.#turn(1),
      ArrowDown: drop,
      Space: drop,
      ...digitKeys(WIDTH, (column) => this.#steer(column, this.placement.turn)),
    };
    onKeys(commands, () => this.isActive);
    onKeys({ Enter: drop }, () => this.isActive && this.dropsOnEnter());
    this.#followMouse(board.view.element);
    this.#followFinger(board.view.element);
  }

  /** The pair that the next drop places, if there is one. @param {string | null} colors */
  hold(colors) {
    this.#colors = colors;
    for (const control of Object.values(this.buttons)) setEnabled(control, colors !== null);
  }

  draw() {
    this.#board.hover(this.isActive ? this.#colors : null, this.placement);
  }

  /** @param {PlacementView} placement */
  aimAt(placement) {
    this.placement = placement;
    this.draw();
  }

  /** @param {number} by */
  #shift(by) {
    this.#steer(this.placement.column + by, this.placement.turn);
  }

  /** @param {number} by */
  #turn(by) {
    this.#steer(this.placement.column, (this.placement.turn + by + 4) % 4);
  }

  /** The walls push the pair back in. @param {number} wanted @param {number} turn */
  #steer(wanted, turn, { quietly = false } = {}) {
    if (!this.isActive || !this.#colors || !this.onTouch()) return;
    const [before, [across]] = [this.placement, PARTNER_OFFSETS[turn]];
    const column = Math.max(0, -across, Math.min(wanted, WIDTH - 1, WIDTH - 1 - across));
    this.aimAt({ column, turn });
    if (turn !== before.turn) steeringSounds.turn();
    else if (column !== before.column) steeringSounds.shift();
    else if (!quietly) steeringSounds.blocked();
    if (quietly) return;
    this.#dropClick = null;
    announce(describePlacement(this.placement));
  }

  /** A double click drops one pair. @param {PointerEvent} event */
  #clickToDrop({ clientX, timeStamp }) {
    const [last, column] = [this.#dropClick, this.#columnAt(clientX)];
    if (last?.column === column && timeStamp - last.at < DOUBLE_CLICK_MS) return;
    this.#dropClick = { at: timeStamp, column };
    this.#drop();
  }

  #drop() {
    if (!this.isActive || !this.#colors || !this.onTouch()) return;
    const { placement } = this;
    this.placement = ENTRY;
    this.onDrop(placement);
  }

  /** @param {PointerEvent} event */
  #pointAt({ clientX }) {
    this.#steer(this.#columnAt(clientX), this.placement.turn, { quietly: true });
  }

  /** @param {number} x */
  #columnAt(x) {
    const { left, width } = this.#board.view.element.getBoundingClientRect();
    return Math.floor(((x - left) / width) * WIDTH);
  }

  /** The pair follows the mouse. A click drops it, and the right button or the wheel turns it. */
  #followMouse(/** @type {HTMLElement} */ surface) {
    let wheeledAt = 0;
    surface.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && this.#board.holdsPair) this.#pointAt(event);
    });
    surface.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse" || event.button > 2 || !this.onTouch()) return;
      this.#pointAt(event);
      if (event.button === 0) this.#clickToDrop(event);
      else this.#turn(1);
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    /** @param {WheelEvent} event */
    const onWheel = ({ timeStamp, deltaY }) => {
      if (timeStamp - wheeledAt < WHEEL_REST_MS || deltaY === 0) return;
      wheeledAt = timeStamp;
      this.#turn(Math.sign(deltaY));
    };
    surface.addEventListener("wheel", onWheel, { passive: true });
  }

  /** A tap or a slide picks the column, a tap on the pair's own turns it, and a flick down drops it. */
  #followFinger(/** @type {HTMLElement} */ surface) {
    /** @type {{x: number, y: number, slid: boolean} | null} */
    let press = null;
    surface.addEventListener("pointerdown", ({ pointerType, clientX, clientY }) => {
      press = pointerType === "mouse" ? null : { x: clientX, y: clientY, slid: false };
    });
    surface.addEventListener("pointermove", (event) => {
      if (!press) return;
      const cell = surface.clientWidth / WIDTH;
      const [across, down] = [Math.abs(event.clientX - press.x), event.clientY - press.y];
      if (down > FLICK_CELLS * cell && down > across) {
        press = null;
        this.#drop();
      } else if (across > Math.max(cell / 2, down)) {
        press = { x: event.clientX, y: event.clientY, slid: true };
        this.#pointAt(event);
      }
    });
    surface.addEventListener("pointerup", (event) => {
      const isOnPair = this.#columnAt(event.clientX) === this.placement.column;
      if (press && !press.slid && isOnPair) this.#turn(-1);
      else if (press) this.#pointAt(event);
      press = null;
    });
  }

  /** @param {string} name @param {"left" | "right" | Element} icon @param {() => void} run */
  #button(name, icon, run) {
    const repeats = name !== "drop";
    return button({ label: t(`steer.${name}`), icon, iconOnly: true, repeats, run });
  }
}
