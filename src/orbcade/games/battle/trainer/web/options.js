// The dialog that picks a drill, a size and a timer.

import { menu, segments, slider, toggle } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatOption } from "shell/format.js";
import { prefer, preference } from "shell/preferences.js";
import { t } from "shell/text.js";
import { drillPicture } from "./pictures.js";

/**
 * @import { Settings, Value } from "shell/boot.js"
 * @import { Manifest } from "shell/protocol.js"
 */

const OPTIONS = "trainer.options";

/**
 * @param {Manifest} manifest
 * @param {string} name
 * @returns {{values: Value[], default: Value}}
 */
function optionOf({ options }, name) {
  const option = options.find((each) => each.name === name);
  if (!option || !("values" in option)) throw new Error(`The trainer has no choice of ${name}.`);
  return option;
}

/**
 * What the player last picked, as far as it is still offered.
 * @param {Manifest} manifest
 */
export function preferredOptions(manifest) {
  const saved = preference(OPTIONS, /** @type {Settings} */ ({}));
  const names = manifest.options.map(({ name }) => name);
  const offered = names.filter((name) => optionOf(manifest, name).values.includes(saved[name]));
  return Object.fromEntries(offered.map((name) => [name, saved[name]]));
}

/**
 * @param {Manifest} manifest
 * @param {Settings} picked It is written into.
 */
function timerControls(manifest, picked) {
  const { values, default: usual } = optionOf(manifest, "seconds");
  const timed = values.map(Number).filter(Boolean);
  const range = { min: Math.min(...timed), max: Math.max(...timed) };
  let seconds = Number(picked.seconds || usual);
  const setSeconds = (/** @type {number} */ value) => {
    picked.seconds = seconds = value;
  };
  const length = slider(t("option.seconds"), { ...range, value: seconds }, setSeconds, (count) =>
    t("category.seconds", { count }),
  );
  length.hidden = !picked.seconds;
  const timer = toggle(t("timer"), !length.hidden, (isOn) => {
    picked.seconds = isOn ? seconds : 0;
    length.hidden = !isOn;
  });
  return [timer, length];
}

/**
 * @param {Manifest} manifest
 * @param {Settings} current
 * @param {(options: Settings) => Promise<unknown>} start
 */
export function openOptions(manifest, current, start) {
  const picked = { ...current };
  /** @type {(name: string, label: (value: string) => string | HTMLElement) => HTMLElement} */
  const pick = (name, label) => {
    const choices = optionOf(manifest, name).values.map((value) => ({
      value,
      label: label(`${value}`),
    }));
    return segments(t(`option.${name}`), choices, picked[name], (value) => {
      picked[name] = value;
    });
  };
  const drill = (/** @type {string} */ name) =>
    h("span", { class: "drill-choice" }, drillPicture(name), formatOption("drill", name));
  const run = () => Promise.all([prefer(OPTIONS, picked), start(picked)]);
  openDialog({
    title: t("modes"),
    body: [
      pick("drill", drill),
      pick("size", (size) => formatOption("size", size)),
      timerControls(manifest, picked),
      menu([
        { label: t("statistics"), icon: "chart", to: "stats#trainer" },
        { label: t("practice"), icon: "flask", to: "battle/practice" },
        { label: t("battle"), icon: "flame", to: "battle" },
      ]),
    ].flat(),
    actions: [{ label: t("play"), icon: "play", look: "primary", run }],
  });
}
