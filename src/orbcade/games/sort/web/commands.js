// The toolbar's buttons, and the keys that do the same.

import { button, setEnabled } from "shell/controls.js";
import { h } from "shell/dom.js";
import { iconFrom } from "shell/icons.js";
import { t } from "shell/text.js";
import { newDeal, nextDeal } from "./deals.js";
import { mapIcon, openMap } from "./journey/map.js";

/**
 * @import { Tutorial } from "shell/tutorial.js"
 * @import { Adviser } from "./adviser.js"
 * @import { SortSession } from "./level.js"
 * @import { MovePicker } from "./move-picker.js"
 * @typedef {{session: SortSession, picker: MovePicker, adviser: Adviser, tutorial: Tutorial}} Parts
 */

const tubeIcon = () => iconFrom("M4 4h10M6 4v13a3 3 0 0 0 6 0V4M18.5 9v7M15 12.5h7");
const COMMANDS = /** @type {const} */ ([
  { name: "undo", icon: "undo", key: "z" },
  { name: "redo", icon: "redo", key: "y" },
  { name: "restart", icon: "restart", key: "r" },
  { name: "hint", icon: "hint", key: "h" },
  { name: "solution", icon: "eye", key: "s" },
  { name: "extra_tube", icon: tubeIcon, key: "t" },
  { name: "new", icon: "shuffle", key: "n" },
  { name: "map", icon: mapIcon, key: "m" },
]);

export class Commands {
  #parts;
  #buttons;
  #isAsking = false;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.run = this.#makeCommands();
    this.#buttons = Object.fromEntries(
      COMMANDS.map(({ name, icon }) => [
        name,
        button({
          label: t(name),
          icon: typeof icon === "string" ? icon : icon(),
          run: this.run[name],
        }),
      ]),
    );
    for (const name of ["solution", "map"]) this.#buttons[name].classList.add("if-roomy");
    /** For where the toolbar has no room for the map. */
    this.compactMap = button({
      label: t("map"),
      icon: mapIcon(),
      iconOnly: true,
      look: "quiet",
      run: this.run.map,
    });
    for (const control of [...Object.values(this.#buttons), this.compactMap]) {
      setEnabled(control, false);
    }
    this.toolbar = h("div", { class: "toolbar" }, Object.values(this.#buttons));
    /** A key does not go through its button, which stays disabled until the last move is answered. */
    this.shortcuts = Object.fromEntries(COMMANDS.map(({ name, key }) => [key, this.run[name]]));
  }

  enableButtons() {
    const possible = this.#possible();
    for (const [name, control] of Object.entries(this.#buttons)) {
      setEnabled(control, possible[name]);
    }
    setEnabled(this.compactMap, possible.map);
  }

  /** Each waits its turn, and only then checks that it is possible. */
  #makeCommands() {
    const { session, picker, adviser } = this.#parts;
    /** @param {"undo" | "redo" | "restart"} way */
    const travel = (way) => () => picker.inTurn(() => this.#possible()[way] && session.move(way));
    /**
     * @param {string} name
     * @param {() => Promise<unknown>} ask Play need not wait for the answer.
     */
    const asking = (name, ask) => async () => {
      if (this.#isAsking) return;
      this.#isAsking = true;
      try {
        await picker.inTurn(() => {});
        if (this.#possible()[name]) await ask();
      } finally {
        this.#isAsking = false;
      }
    };
    const solution = asking("solution", () => adviser.showSolution());
    const another = () =>
      picker.inTurn(async () => {
        const game = session.state;
        if (!this.#possible().new) return;
        const isWon = game.outcome?.result === "won";
        await session.deal(await (isWon ? nextDeal(game) : newDeal(game)));
      });
    const addTube = () => picker.inTurn(() => this.#possible().extra_tube && session.move("tube"));
    return {
      undo: travel("undo"),
      redo: travel("redo"),
      restart: travel("restart"),
      hint: asking("hint", () => adviser.hint()),
      // Any other input stops a solution that is playing.
      solution: () => adviser.isShowing || solution(),
      extra_tube: () =>
        session.mustConfirmHelp
          ? asking("extra_tube", () => session.confirmHelp().then(addTube))()
          : addTube(),
      new: another,
      map: () => this.#possible().map && openMap(session),
    };
  }

  /** @returns {Record<string, boolean>} Whether each button can act now. */
  #possible() {
    const { session, picker, tutorial } = this.#parts;
    const { can_undo, can_redo, view, outcome, counted, practice } = session.state;
    const isFree = !outcome && !picker.only;
    const [mayHelp, mayLeave] = [isFree && !counted, !(practice && tutorial.running)];
    return {
      undo: isFree && can_undo,
      redo: isFree && can_redo,
      restart: isFree && view.moves > 0,
      hint: mayHelp,
      solution: mayHelp,
      extra_tube: mayHelp && view.can_add_tube,
      new: mayLeave,
      map: mayLeave,
    };
  }
}
