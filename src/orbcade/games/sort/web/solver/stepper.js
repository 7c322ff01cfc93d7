// A number between buttons for one fewer and one more.

import { button, setEnabled } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { t } from "shell/text.js";

/**
 * @param {string} name
 * @param {{least: number, most: number}} range
 * @param {(value: number) => void} onChange
 */
export function stepper(name, { least, most }, onChange) {
  let value = least;
  const output = h("output", { class: "display", "aria-label": t(`solver.${name}`) });
  const fewer = button({
    label: t(`solver.${name}.fewer`),
    icon: "minus",
    iconOnly: true,
    run: () => onChange(value - 1),
  });
  const more = button({
    label: t(`solver.${name}.more`),
    icon: "plus",
    iconOnly: true,
    run: () => onChange(value + 1),
  });
  return {
    element: h(
      "div",
      { class: "stepper" },
      h("span", {}, t(`solver.${name}`)),
      fewer,
      output,
      more,
    ),
    /** @param {number} next */
    show(next) {
      if (next !== value || !output.value) fill(output, formatNumber(next));
      value = next;
      setEnabled(fewer, value > least);
      setEnabled(more, value < most);
    },
  };
}
