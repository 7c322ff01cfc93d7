// Buttons and form controls, built on the browser's own so that keys and screen readers work.

import { hrefOf } from "./address.js";
import { h } from "./dom.js";
import { guardPresses } from "./double-press.js";
import { formatOption } from "./format.js";
import { icon } from "./icons.js";
import { onUnmount } from "./lifetime.js";
import { report } from "./notices.js";
import { words } from "./text.js";

/**
 * @import { Option, Settings, Value } from "./boot.js"
 * @import { Child } from "./dom.js"
 * @import { IconName } from "./icons.js"
 *
 * @typedef {object} Action
 * @property {string} label
 * @property {IconName | Element} [icon]
 * @property {"primary" | "quiet" | "danger"} [look]
 * @property {() => unknown} [run] A failure is reported. Until it settles, the button is busy
 *   and takes no press.
 * @property {boolean} [repeats] It takes every press, however quick. By default, so does any but a
 *   primary button whose icon is a step: an arrow, undo, redo, plus or minus.
 * @property {string} [to] Makes it a link to this address instead.
 * @property {string} [href] Makes it a link to another site instead, in a new tab.
 * @property {string} [note] A second line.
 * @property {boolean} [iconOnly]
 */

/** @type {Set<Action["icon"]>} */
const STEP_ICONS = new Set(["undo", "redo", "left", "right", "up", "down", "plus", "minus"]);

let groupsMade = 0;

/** @param {Action} action */
export function button(action) {
  const { label, icon: picture, look, run, to, href, note, iconOnly } = action;
  const repeats = action.repeats ?? (STEP_ICONS.has(picture) && look !== "primary");
  const props = {
    class: ["button", look, iconOnly && "icon-only"].filter(Boolean).join(" "),
    ...(iconOnly && { "aria-label": label, title: label }),
  };
  const content = [
    typeof picture === "string" ? icon(picture) : picture,
    !iconOnly && h("span", {}, label, note && h("small", {}, note)),
  ];
  if (to !== undefined || href) {
    const target = to === undefined ? { href, target: "_blank" } : { href: hrefOf(to) };
    const link = h("a", { ...props, ...target }, content);
    guardPresses(link);
    return link;
  }
  const element = h("button", { ...props, type: "button" }, content);
  guardPresses(element, repeats ? label : null);
  element.addEventListener("click", () => {
    if (!run || element.ariaDisabled === "true" || (isBusy(element) && !repeats)) return;
    whileBusy(element, run).catch(report);
  });
  return element;
}

/** @param {Element} control */
export function isBusy(control) {
  return control.ariaBusy === "true";
}

/**
 * @param {Element} control
 * @param {() => unknown} run
 */
export async function whileBusy(control, run) {
  const release = () => {
    control.ariaBusy = null;
  };
  // The header's buttons outlive the screen, whose promises then never settle.
  const forget = onUnmount(release);
  control.ariaBusy = "true";
  try {
    await run();
  } finally {
    forget();
    release();
  }
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus where it is.
 * @param {Element} control A button made here.
 * @param {boolean} enabled
 */
export function setEnabled(control, enabled) {
  control.ariaDisabled = enabled ? null : "true";
}

/** @param {Action[]} actions */
export function menu(actions) {
  const items = actions.map((action) => h("li", {}, button(action)));
  return h("ul", { class: "menu" }, items);
}

/**
 * One of a few values.
 * @template {Value} V
 * @param {string} label
 * @param {{value: V, label: Child | Child[]}[]} choices
 * @param {V} chosen
 * @param {(value: V) => unknown} onChange
 */
export function segments(label, choices, chosen, onChange) {
  const name = `segments-${++groupsMade}`;
  const radios = choices.map(({ value, label: caption }) => {
    const onchange = () => onChange(value);
    const radio = h("input", { type: "radio", name, value: `${value}`, onchange });
    radio.checked = value === chosen;
    return h("label", {}, caption, radio);
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    h("div", { class: "segments" }, radios),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [note]
 */
export function toggle(label, checked, onChange, note) {
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.addEventListener("change", () => onChange(box.checked));
  return h("label", { class: "switch" }, h("span", {}, label, note && h("small", {}, note)), box);
}

/**
 * @param {string} label
 * @param {{min: number, max: number, step?: number, value: number}} range
 * @param {(value: number) => unknown} onChange Called when the thumb is let go.
 * @param {(value: number) => string} [format]
 */
export function slider(label, range, onChange, format = String) {
  const thumb = h("input", { type: "range", "aria-label": label, ...range });
  const caption = h("span");
  const show = () => {
    thumb.ariaValueText = format(thumb.valueAsNumber);
    caption.textContent = `${label}: ${thumb.ariaValueText}`;
  };
  thumb.addEventListener("input", show);
  thumb.addEventListener("change", () => onChange(thumb.valueAsNumber));
  show();
  return h("label", { class: "field" }, caption, thumb);
}

/**
 * A label above any input.
 * @param {string} label
 * @param {HTMLElement} input
 */
export function field(label, input) {
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/**
 * The control that suits one of a manifest's options. It writes into `picked`.
 * @param {Option} option
 * @param {Settings} picked
 * @param {() => unknown} [onChange]
 * @param {typeof words} [source]
 */
export function optionControl(option, picked, onChange, source = words) {
  const { name } = option;
  const [label, chosen] = [source.say(`option.${name}`), picked[name] ?? option.default];
  /** @param {Value} value */
  const pick = (value) => {
    picked[name] = value;
    onChange?.();
  };
  if (typeof chosen === "boolean") return toggle(label, chosen, pick);
  if ("least" in option) {
    return slider(label, { min: option.least, max: option.most, value: Number(chosen) }, pick);
  }
  const values = "values" in option ? option.values : [];
  const choices = values.map((value) => ({ value, label: formatOption(name, value, source) }));
  return segments(label, choices, chosen, pick);
}

/**
 * Big figures with small captions.
 * @param {{label: string, unit?: string, value: Child}[]} figures
 */
export function facts(figures) {
  return h(
    "dl",
    { class: "facts" },
    figures.map(({ label, unit = label, value }) =>
      h("div", {}, h("dt", {}, unit), h("dd", {}, value)),
    ),
  );
}
