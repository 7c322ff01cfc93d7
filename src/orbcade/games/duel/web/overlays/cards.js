// What the overlay says before a round, during a pause and between rounds.

import { h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { isRated } from "shell/ladder/ladder.js";
import { t } from "shell/text.js";
import { occupant } from "../board/board.js";
import { OPPONENTS, opponentName, PLAYERS, portrait } from "../board/characters.js";
import { Figure } from "../board/figure.js";
import { hearts } from "../board/status.js";
import { COMMANDS } from "../input/bindings.js";
import { keyTable } from "../input/key-labels.js";
import { backToReview } from "../review/retries.js";
import { rules, traitsOf } from "../rules.js";
import { describeStrength } from "./ladder.js";

/**
 * @import { Child } from "shell/dom.js"
 * @import { Mood } from "../board/characters.js"
 * @import { DuelSnapshot } from "../types.js"
 * @typedef {{title: string, picture?: Child, body: Child[]}} Card
 */

/** @param {import("../board/characters.js").Character} character @param {Mood} [mood] */
const picture = (character, mood) => new Figure(character, mood).element;

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** The keys as they are bound, or the gestures. @param {DuelSnapshot} state */
function controlsHint({ seats, settings }) {
  if (seats.length === 0) return null;
  if (isTouchScreen()) return h("p", { class: "soft" }, t("hint.touch"));
  const commands = COMMANDS.filter((c) => c !== "pause" && (c !== "drop" || settings.hard_drop));
  return keyTable(commands, seats.length === 2);
}

/** The opponents beaten, this one, and silhouettes of the rest. @param {number} level */
function campaignProgress(level) {
  const stops = OPPONENTS.map((opponent, index) => {
    const place = index + 1 < level ? "behind" : index + 1 > level ? "ahead" : "here";
    return h("span", { class: place }, portrait(opponent, place === "behind" ? "lost" : "calm"));
  });
  const label = t("stage", { level, levels: OPPONENTS.length });
  return h("div", { class: "duel-campaign-progress", role: "img", "aria-label": label }, stops);
}

/** @param {number} level @param {DuelSnapshot} state @returns {Card} */
function introduction(level, state) {
  const { difficulty, rules: ruleSet, opponent_rating } = state.settings;
  const rating = opponent_rating ?? rules().bot_ratings[ruleSet][difficulty]?.[level - 1];
  return {
    title: opponentName(level),
    picture: picture(OPPONENTS[level - 1]),
    body: [
      rating !== undefined && h("p", { class: "soft" }, describeStrength({ difficulty, rating })),
      h("p", {}, t(isRated(state) ? "ladder.stakes" : `style.${level}`)),
      traitsOf(state.settings).is_campaign && campaignProgress(level),
    ],
  };
}

/** @param {DuelSnapshot} state @returns {Card} */
export function startCard(state) {
  if (backToReview(state.settings)) {
    return { title: t("review.try"), body: [h("p", { class: "duel-retry" }, t("review.retry"))] };
  }
  const { mode } = state.settings;
  const traits = traitsOf(state.settings);
  const hasOpponent = traits.people.length < 2 && state.view.sides.length === 2;
  const people = [...state.seats].reverse().map((seat) => picture(PLAYERS[seat]));
  const card = hasOpponent
    ? introduction(state.view.level, state)
    : {
        title: t(`option.mode.${mode}`),
        picture: h("span", { class: "duel-people" }, people),
        body: [],
      };
  return { ...card, body: [...card.body, controlsHint(state)] };
}

/** @param {DuelSnapshot} state @returns {Card} */
export function pausedCard(state) {
  return { title: t("paused"), body: [controlsHint(state)] };
}

/** @param {DuelSnapshot} state @returns {Card} */
export function betweenRoundsCard(state) {
  const { verdict, level, lives, wins, handicap } = state.view;
  const winner = verdict?.winner ?? null;
  if (winner === null) return { title: t("draw"), body: [h("p", {}, t("draw.detail"))] };
  if (lives !== null && winner === 0) {
    const next = introduction(level + 1, state);
    return { ...next, title: t("up_next", { name: next.title }) };
  }
  /** @param {number} seat */
  const who = (seat) => occupant(seat, state.settings, level);
  const { character, name } = who(winner);
  const isYou = state.seats.length === 1 && winner === 0;
  const title = isYou ? t("you_win") : t("wins", { name });
  const tally = h("p", { class: "duel-tally" }, [wins[1], wins[0]].map(formatNumber).join(" : "));
  const burdened = { name: who(handicap > 0 ? 0 : 1).name, count: Math.abs(handicap) };
  const body =
    lives === null
      ? [tally, handicap !== 0 && h("p", {}, t("handicap.rows", burdened))]
      : [h("p", {}, t(`taunt.${level}`)), hearts(lives)];
  return { title, picture: picture(character, "won"), body };
}
