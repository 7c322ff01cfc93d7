// A finished run, move by move: one board plays the player's drag, and the better ones found.

import { button, segments, setEnabled } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatPercent } from "shell/format.js";
import { motionIsReduced } from "shell/motion.js";
import { report } from "shell/notices.js";
import { navigate } from "shell/router.js";
import { remember, THIS_VISIT_ONLY } from "shell/screen-state.js";
import { StoredGame } from "shell/stored-game.js";
import { t } from "shell/text.js";
import { BoardScene } from "./board-scene.js";
import { missedDamageBars } from "./chart.js";
import { practiceAddress } from "./setup.js";
import { describePath, drawNextSwaps } from "./trail.js";
import { colorBadges, twistBadges } from "./traits.js";

/**
 * @import { GameTypes, Review, RunReview } from "./protocol.js"
 * @typedef {"played" | "best" | "longer"} Whose
 * @typedef {{move: number, whose?: Whose}} Place The move is counted from 1.
 */

/** @type {Whose[]} */
const DRAGS = ["played", "best", "longer"];

/**
 * @param {Review} review
 * @param {Whose} whose
 */
function remark({ played, best, longer, with_refills }, whose) {
  if (whose === "longer" && longer) {
    return t("review.longer_deals", { damage: longer.damage - played.damage });
  }
  const [missed, luck] = [best.damage - played.damage, with_refills.damage - played.damage];
  if (whose === "best" && missed > 0) return t("review.best_deals", { damage: missed });
  const verdict = missed > 0 ? t("review.missed", { damage: missed }) : t("review.matched");
  return luck > 0 ? `${verdict} ${t("review.luck", { damage: luck })}` : verdict;
}

function legend() {
  const keys = [h("span", {}, t("review.dealt")), h("span", {}, t("review.not_dealt"))];
  return h("p", { class: "legend", "aria-hidden": true }, keys);
}

class ReviewDialog {
  #scene = new BoardScene();
  /** @type {StoredGame<GameTypes>} */
  #run;
  #move;
  #moves = 0;
  #costliest = 0;
  /** @type {Review | null} Of the move on the board. */
  #review = null;
  /** @type {Whose} */
  #whose = "played";

  #accuracy = h("p", { class: "accuracy" }, h("b", {}, "…"), h("small", {}, t("review.accuracy")));
  #bars = h("div", { class: "missed-chart", "aria-hidden": true });
  #jump = button({
    label: t("review.costliest"),
    icon: "bolt",
    run: () => this.#turnTo(this.#costliest),
  });
  #heading = h("h3", {}, "…");
  #enemy = h("ul", { class: "badges" });
  #earlier = this.#pageButton(-1);
  #later = this.#pageButton(1);
  #picture = h("div", { class: "picture", role: "img" }, this.#scene.grid.element);
  #choices = h("div", { class: "drags" });
  #caption = h("p", { class: "caption", "aria-live": "polite" }, t("hint.thinking"));

  /**
   * @param {string} id
   * @param {Place} start
   */
  constructor(id, { move, whose = "played" }) {
    this.#run = new StoredGame(id);
    this.#move = move;
    this.#scene.grid.element.ariaHidden = "true";
    this.#picture.ariaLabel = t("board");
    this.#picture.addEventListener("click", () => this.#play());
    setEnabled(this.#jump, false);
    const actions = [
      button({ label: t("hint.watch"), icon: "play", repeats: true, run: () => this.#play() }),
      button({ label: t("review.retry"), icon: "restart", run: () => this.#retry() }),
    ];
    for (const action of actions) action.title = action.textContent;
    const place = h("div", {}, this.#heading, this.#enemy);
    const { element, closed } = openDialog({
      title: t("review"),
      look: "review",
      body: h(
        "div",
        { class: "review-layout" },
        h("div", { class: "overview" }, this.#accuracy, this.#bars, legend(), this.#jump),
        h("div", { class: "row pager" }, this.#earlier, place, this.#later),
        this.#picture,
        this.#choices,
        this.#caption,
        h("div", { class: "row actions" }, actions),
      ),
    });
    closed.then(() => {
      this.#review = null;
      this.#move = 0;
      this.#scene.skip();
    });
    const left = () => (element.open ? { id, move: this.#move, whose: this.#whose } : null);
    remember("review", left, THIS_VISIT_ONLY);
    element.addEventListener("keydown", ({ code, target }) => {
      // Among the drags, the arrows pick one.
      if (target instanceof HTMLInputElement) return;
      if (code === "ArrowLeft") this.#earlier.click();
      if (code === "ArrowRight") this.#later.click();
    });
    this.#turnTo(move, whose)
      .then(async () => this.#showOverview(await this.#run.ask("run_review")))
      .catch(report);
  }

  /** @param {number} step */
  #pageButton(step) {
    return button({
      label: t(step < 0 ? "review.earlier" : "review.later"),
      icon: step < 0 ? "left" : "right",
      iconOnly: true,
      run: () => this.#turnTo(this.#move + step),
    });
  }

  /** @param {RunReview} overview */
  #showOverview({ accuracy, damage, costliest }) {
    const count = damage.length;
    const label = count < this.#moves ? t("review.first", { count }) : t("review.accuracy");
    fill(this.#accuracy, h("b", {}, formatPercent(accuracy / 100)), h("small", {}, label));
    const bars = missedDamageBars(damage);
    for (const [index, bar] of bars.entries()) {
      bar.addEventListener("click", () => this.#turnTo(index + 1).catch(report));
    }
    fill(this.#bars, bars);
    this.#costliest = costliest ?? 0;
    setEnabled(this.#jump, costliest !== null);
    this.#showPlace();
  }

  #showPlace() {
    const [move, moves] = [this.#move, this.#moves];
    if (moves > 0) this.#heading.textContent = t("review.move", { move, moves });
    for (const [index, bar] of [...this.#bars.children].entries()) {
      bar.classList.toggle("current", index + 1 === move);
    }
    setEnabled(this.#earlier, move > 1);
    setEnabled(this.#later, move < moves);
  }

  /**
   * @param {number} move
   * @param {Whose} [whose]
   */
  async #turnTo(move, whose = "played") {
    this.#move = move;
    this.#showPlace();
    const review = await this.#run.ask("review", { move });
    if (move !== this.#move) return;
    this.#scene.skip();
    [this.#review, this.#moves] = [review, review.moves];
    this.#showPlace();
    const name = h("li", { class: "unseen" }, t(`enemy.${review.enemy.kind}`));
    fill(this.#enemy, name, colorBadges(review.enemy), twistBadges(review.enemy));
    const choices = DRAGS.flatMap((value) => {
      const drag = review[value];
      const damage = drag && h("small", {}, t("damage", { damage: drag.damage }));
      return drag ? [{ value, label: [h("span", {}, t(`review.${value}`)), damage] }] : [];
    });
    const first = review[whose] ? whose : "played";
    fill(
      this.#choices,
      segments(t("review.compare"), choices, first, (at) => this.#pick(at)),
    );
    this.#pick(first);
  }

  /** @param {Whose} whose */
  #pick(whose) {
    const drag = this.#review?.[whose];
    if (!this.#review || !drag) return;
    this.#whose = whose;
    const swaps = t("swaps", { count: drag.path.length - 1 });
    const figures = h("b", {}, `${swaps} · ${t("combos", { count: drag.combos })}`);
    fill(this.#caption, figures, " ", h("span", {}, remark(this.#review, whose)));
    this.#picture.ariaLabel = describePath(this.#scene.grid.size, drag.path);
    this.#scene.skip();
    if (motionIsReduced()) this.#rest();
    else this.#play();
  }

  /** The board before the move, with the way that the drag sets out. */
  #rest() {
    const [{ grid }, drag] = [this.#scene, this.#review?.[this.#whose]];
    if (!this.#review || !drag) return;
    grid.show(this.#review.board);
    fill(grid.guide, drawNextSwaps(grid.size, drag.path));
  }

  #play() {
    const drag = this.#review?.[this.#whose];
    this.#scene.skip();
    this.#rest();
    if (drag) this.#scene.demonstrate(drag.events, () => this.#rest()).catch(report);
  }

  #retry() {
    const [review, drag] = [this.#review, this.#review?.[this.#whose]];
    if (review && drag) navigate(practiceAddress({ ...review, swaps: drag.path.length - 1 }));
  }
}

/**
 * @param {string} id
 * @param {Place} [start]
 */
export function openReview(id, start = { move: 1 }) {
  new ReviewDialog(id, start);
}
