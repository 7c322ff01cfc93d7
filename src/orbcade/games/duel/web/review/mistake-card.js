// One costly placement, beside the better one.

import { ballElement, ORB_OF } from "games/chains/field/balls.js";
import { FieldView } from "games/chains/field/view.js";
import { button } from "shell/controls.js";
import { h } from "shell/dom.js";
import { formatClock, formatNumber } from "shell/format.js";
import { onNextFrame } from "shell/lifetime.js";
import { optionsAddress } from "shell/links.js";
import { describeOrb } from "shell/orbs.js";
import { t } from "shell/text.js";
import { rememberReview } from "./retries.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { MistakeView, OptionView, SectionReview } from "../protocol.js"
 */

const STEP_MS = 700;
const REST_MS = 900;

/** Pop the chain, and then stand as before. @param {FieldView} view @param {OptionView} option */
async function playChain(view, { landed, steps }) {
  let now = await new Promise(onNextFrame);
  const until = now + steps.length * STEP_MS + REST_MS;
  view.pop(steps, now, STEP_MS);
  view.element.classList.add("popping");
  while (now < until && view.element.isConnected) {
    view.render(now);
    now = await new Promise(onNextFrame);
  }
  view.element.classList.remove("popping");
  view.show(landed);
  view.render(now);
}

/** @param {OptionView} option */
function outcome({ steps, held }) {
  if (steps.length === 1) return t("review.pops");
  if (steps.length > 1) return t("review.fires", { count: steps.length });
  return held > 1 ? t("review.holds", { count: held }) : t("review.holds_none");
}

/** @param {MistakeView} mistake @param {"played" | "best"} which @param {SectionReview} review */
function optionFigure(mistake, which, { rules }) {
  const option = mistake[which];
  const label = t(`review.${which}`);
  const view = new FieldView(label, { isStill: true });
  view.setRules(rules);
  view.show(option.landed);
  view.setWaiting(mistake.threat);
  const balls = option.cells.map(([column], index) =>
    t("review.ball", { ball: describeOrb(ORB_OF[mistake.pairs[0][index]]), column: column + 1 }),
  );
  view.element.ariaLabel = `${label}: ${balls.join(", ")}`;
  for (const [column, row] of option.cells) {
    view.element.append(
      h("i", { class: "duel-placed night", style: { "--x": column, "--y": row } }),
    );
  }
  const isFatal = which === "played" && mistake.reason.kind === "topped_out";
  const result = isFatal ? t("review.loses") : outcome(option);
  const caption = h("figcaption", {}, h("b", {}, label), h("span", {}, result));
  const element = h("figure", { class: which }, view.element, caption);
  return { element, play: () => option.steps.length > 0 && playChain(view, option) };
}

/** Upright, as they were shown. @param {string[]} pairs */
function nextPairs(pairs) {
  const pictures = pairs.map((colors) => {
    const names = [...colors].map((ball) => ORB_OF[ball]);
    const spoken = { role: "img", "aria-label": names.map(describeOrb).join(", ") };
    return h("span", spoken, [...colors].map(ballElement));
  });
  return h("p", { class: "next soft" }, t("review.next"), pictures);
}

/**
 * @param {MistakeView} mistake
 * @param {number} place Among the costliest, from 0.
 * @param {SectionReview} review
 * @param {{id: string, address: string}} source The game's ID, and this review's address.
 */
export function mistakeCard(mistake, place, review, { id, address }) {
  const { verdict, cost, reason, puzzle, appeared_at } = mistake;
  const figures = /** @type {const} */ (["played", "best"]).map((which) =>
    optionFigure(mistake, which, review),
  );
  /** @type {Action[]} */
  const others = [{ label: t("replay"), icon: "film", to: `replay/${id}?at=${appeared_at}` }];
  if (mistake.played.steps.length + mistake.best.steps.length > 0) {
    const run = () => Promise.all(figures.map(({ play }) => play()));
    others.unshift({ label: t("review.watch"), icon: "eye", run });
  }
  if (puzzle) {
    const to = optionsAddress("lab", { seed: "review", puzzle: puzzle.link });
    others.push({ label: t("review.puzzle"), icon: "flask", to });
  }
  const to = optionsAddress("duel", mistake.retry);
  const retry = button({ label: t("review.try"), icon: "play", look: "primary", to });
  retry.addEventListener("click", () => rememberReview(mistake.retry, address));
  const { kind, had, could, garbage } = reason;
  const when = formatClock(mistake.at - review.round_at);
  return h(
    "li",
    { class: `duel-mistake-card panel ${verdict}` },
    h(
      "header",
      {},
      h("b", { class: `duel-pin ${verdict}`, "aria-hidden": true }, formatNumber(place + 1)),
      h(
        "div",
        {},
        h("h3", {}, t(`review.verdict.${verdict}`)),
        h("small", { class: "soft" }, `${when} · ${t("review.cost", { count: cost })}`),
      ),
      nextPairs(mistake.pairs.slice(1)),
    ),
    h("p", { class: "reason" }, t(`review.reason.${kind}`, { had, could, garbage })),
    h(
      "div",
      { class: "options" },
      figures.map(({ element }) => element),
    ),
    retry,
    h("div", { class: "toolbar" }, others.map(button)),
  );
}
