// Each move of a finished run, beside the best drag found of the same length.

import { button, segments, setEnabled } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { report } from "shell/notices.js";
import { navigate } from "shell/router.js";
import { remember, THIS_VISIT_ONLY } from "shell/screen-state.js";
import { StoredGame } from "shell/stored-game.js";
import { t } from "shell/text.js";
import { damageChart } from "./chart.js";
import { Grid } from "./grid.js";
import { describeScore } from "./guide.js";
import { practiceAddress } from "./setup.js";
import { describePath, drawTrail } from "./trail.js";
import { colorBadges, twistBadges } from "./traits.js";

/**
 * @import { BattleView, GameTypes, Review, ScoredDrag } from "./protocol.js"
 */

/**
 * @param {string} title
 * @param {string} board
 * @param {ScoredDrag} drag
 */
function picture(title, board, drag) {
  const grid = new Grid();
  grid.show(board);
  grid.guide.append(drawTrail(drag.path));
  grid.element.ariaHidden = "true";
  const image = h("div", { role: "img", "aria-label": describePath(drag.path) }, grid.element);
  const swaps = t("swaps", { count: drag.path.length - 1 });
  const caption = [h("b", {}, title), h("span", {}, swaps), h("span", {}, describeScore(drag))];
  return h("figure", {}, image, h("figcaption", {}, caption));
}

/** @param {Review} review */
function remarks({ played, best, with_refills }) {
  const luck = with_refills.damage - played.damage;
  const verdict =
    played.damage === best.damage
      ? t("review.matched")
      : t("review.missed", { damage: best.damage - played.damage });
  return luck > 0 ? `${verdict} ${t("review.luck", { damage: luck })}` : verdict;
}

/** @param {Review} review */
function comparison(review) {
  const { board, enemy, played, best, longer } = review;
  const [yours, pair] = [picture(t("review.yours"), board, played), h("div", { class: "pair" })];
  /** @param {ScoredDrag} drag */
  const setBeside = (drag) => fill(pair, yours, picture(t("review.best"), board, drag));
  const lengths = [
    { value: "same", label: t("review.same") },
    { value: "longer", label: t("review.longer") },
  ];
  setBeside(best);
  const name = h("li", { class: "display" }, t(`enemy.${enemy.kind}`));
  return [
    h("ul", { class: "badges" }, name, colorBadges(enemy), twistBadges(enemy)),
    pair,
    h("p", {}, remarks(review)),
    longer &&
      segments(t("review.compare"), lengths, "same", (length) =>
        setBeside(length === "longer" ? longer : best),
      ),
  ];
}

/**
 * @param {string} id
 * @param {number} [move] From 1.
 * @param {BattleView} [end] The finished run, for a chart that leads to any move.
 */
export function openReview(id, move = 1, end = undefined) {
  /** @type {StoredGame<GameTypes>} */
  const run = new StoredGame(id);
  const overview = end && damageChart(end);
  const bars = [...(overview?.querySelectorAll("i") ?? [])];
  for (const [index, bar] of bars.entries()) {
    bar.addEventListener("click", () => turnTo(index + 1).catch(report));
  }
  const heading = h("h3", {}, "…");
  const body = h("div", { class: "stack", "aria-live": "polite" }, h("p", {}, t("hint.thinking")));
  let moves = 0;
  let retryAt = "";
  const [earlier, later] = [-1, 1].map((step) =>
    button({
      label: t(step < 0 ? "review.earlier" : "review.later"),
      icon: step < 0 ? "left" : "right",
      iconOnly: true,
      run: () => turnTo(move + step),
    }),
  );

  function showPlace() {
    if (moves > 0) heading.textContent = t("review.move", { move, moves });
    for (const [index, bar] of bars.entries()) bar.classList.toggle("current", index + 1 === move);
    setEnabled(earlier, move > 1);
    setEnabled(later, move < moves);
  }

  /** @param {number} wanted */
  async function turnTo(wanted) {
    move = wanted;
    showPlace();
    const review = await run.ask("review", { move });
    if (move !== wanted) return;
    moves = review.moves;
    showPlace();
    // A sheet that shrank would move the arrows from under the finger.
    body.style.minHeight = `${body.offsetHeight}px`;
    fill(body, comparison(review));
    retryAt = practiceAddress({ ...review, swaps: review.played.path.length - 1 });
  }

  const retry = () => retryAt && navigate(retryAt);
  const { element } = openDialog({
    title: t("review"),
    look: "wide review",
    body: [h("div", { class: "row pager" }, earlier, heading, later), body, overview],
    actions: [{ label: t("review.retry"), icon: "restart", stays: true, run: retry }],
  });
  remember("review", () => (element.open ? { id, move } : null), THIS_VISIT_ONLY);
  element.addEventListener("keydown", ({ code }) => {
    if (code === "ArrowLeft") earlier.click();
    if (code === "ArrowRight") later.click();
  });
  turnTo(move).catch(report);
}
