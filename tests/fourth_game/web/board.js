import { fill, h } from "shell/dom.js";
import { orb } from "shell/orbs.js";
import { t } from "shell/text.js";

/** @import { HeapView } from "./protocol.js" */

export class Board {
  element = h("div", { class: "heap", role: "img" });

  /** @param {HeapView} view */
  show({ orbs }) {
    this.element.ariaLabel = t("left", { count: orbs });
    fill(
      this.element,
      Array.from({ length: orbs }, () => orb("blue")),
    );
  }
}
