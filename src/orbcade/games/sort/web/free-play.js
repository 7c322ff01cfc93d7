// Free play's pickers. A choice that another rules out moves that other one.

import { optionControl } from "shell/controls.js";
import { h, refill } from "shell/dom.js";
import { NO_TWISTS } from "./deals.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { Manifest } from "shell/protocol.js"
 */

/** By capacity. `variants/shape.py` refuses more. */
const MOST_COLORS = new Map([
  [4, 14],
  [5, 12],
  [6, 10],
]);
const MOST_CLASSIC_COLORS = 10;

/**
 * @param {Settings} options
 * @param {string} changed
 */
function reconcile(options, changed) {
  const mostColors = () => MOST_COLORS.get(Number(options.capacity)) ?? 0;
  if (changed === "classic" && options.classic) {
    const colors = Math.min(Number(options.colors), MOST_CLASSIC_COLORS);
    Object.assign(options, NO_TWISTS, { colors });
  }
  if (changed === "capacity") options.colors = Math.min(Number(options.colors), mostColors());
  while (Number(options.colors) > mostColors() && Number(options.capacity) > NO_TWISTS.capacity) {
    options.capacity = Number(options.capacity) - 1;
  }
  const hasTwist = Object.entries(NO_TWISTS).some(([name, usual]) => options[name] !== usual);
  if (hasTwist || Number(options.colors) > MOST_CLASSIC_COLORS) options.classic = false;
}

/**
 * @param {Manifest} manifest
 * @param {Settings} options The pickers write into it.
 * @param {() => unknown} onChange
 */
export function freePlayPickers(manifest, options, onChange) {
  const element = h("div", { class: "stack free-play" });
  const declared = Object.keys(options).flatMap((name) =>
    manifest.options.filter((option) => option.name === name),
  );
  /** @param {string} changed */
  const follow = (changed) => {
    const picked = JSON.stringify(options);
    reconcile(options, changed);
    if (JSON.stringify(options) !== picked) draw();
    onChange();
  };
  const draw = () =>
    refill(
      element,
      declared.map((option) => optionControl(option, options, () => follow(option.name))),
    );
  // Two tabs may each have saved a part of the choice.
  reconcile(options, "");
  draw();
  return element;
}
