// The journey's map: every setting on the way, with its levels and the stars won on them.

import { button } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatCategory, formatNumber } from "shell/format.js";
import { t } from "shell/text.js";
import { journeyDeal } from "./deals.js";
import { stars } from "./score.js";

/** @import { SortSession } from "./level.js" */

const COLUMNS = 4;
/** The last setting has no end, so only its latest levels are shown. */
const MOST_ROWS = 30;

/**
 * @param {SortSession} session
 * @param {{best: Map<number, number>, next: number}} progress
 */
export async function openJourney(session, { best, next }) {
  const settings = await session.tool("journey");
  const { options, seed } = journeyDeal(next);
  session.prepare({ options, seed });
  const play = (/** @type {number} */ number) =>
    session.deal(journeyDeal(number)).then(closeDialogs);

  /** @param {number} number */
  function stop(number) {
    const isLocked = number > next && !best.has(number);
    const control = button({
      label: formatNumber(number),
      icon: isLocked ? "lock" : stars(best.get(number) ?? 0),
      look: number === next ? "primary" : undefined,
      run: () => play(number),
    });
    control.toggleAttribute("disabled", isLocked);
    return h("li", {}, control);
  }

  const legs = settings.map(({ first, ...setting }, place) => {
    const end =
      settings[place + 1]?.first ?? Math.ceil(Math.max(next, first) / COLUMNS) * COLUMNS + 1;
    const start = Math.max(first, end - MOST_ROWS * COLUMNS);
    const stops = Array.from({ length: end - start }, (_, offset) => stop(start + offset));
    const name = formatCategory(setting, ["colors", "difficulty"]);
    return h("section", { class: "journey" }, h("h3", {}, name), h("ol", {}, stops));
  });
  closeDialogs();
  openDialog({
    title: t("journey"),
    body: [h("p", { class: "soft" }, t("journey.about")), ...legs],
    actions: [
      { label: t("journey.play", { number: next }), look: "primary", run: () => play(next) },
    ],
  });
  document.querySelector(".journey .primary")?.scrollIntoView({ block: "center" });
}
