// The end of a match, and the campaign's ending.

import { h } from "shell/dom.js";
import { formatNumber, formatOption, measureFigure } from "shell/format.js";
import { isRated, ratingNews, standingFor } from "shell/ladder/ladder.js";
import { report } from "shell/notices.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import { occupant } from "../board/board.js";
import { OPPONENTS, opponentName, PLAYERS } from "../board/characters.js";
import { Figure } from "../board/figure.js";
import { isEndless, picksOpponent, traitsOf } from "../rules.js";
import { bestCampaigns, DIFFICULTIES, openHighScores } from "./high-scores.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { Action } from "shell/controls.js"
 * @import { DuelSession, DuelSnapshot } from "../types.js"
 */

/** With nobody playing there is no result, and the tally decides. @param {DuelSnapshot} state */
function winnerOf({ view, settings, outcome }) {
  if (outcome?.result !== "finished") return outcome?.result === "won" ? 0 : 1;
  const lead = view.wins[0] - view.wins[1];
  if (lead === 0 || traitsOf(settings).people.length > 0) return null;
  return lead > 0 ? 0 : 1;
}

/** @param {DuelSnapshot} state */
export function headline(state) {
  const { view, settings } = state;
  const { people, is_campaign } = traitsOf(settings);
  const winner = winnerOf(state);
  const { character, name } = occupant(winner ?? 0, settings, view.level);
  const figure = new Figure(character, winner === null ? "calm" : "won").element;
  if (winner === null) return { title: t("match_over"), above: [figure] };
  if (people.length !== 1) return { title: t("wins", { name }), above: [figure] };
  if (is_campaign && winner === 1 && view.lives) {
    return { title: t("campaign.given_up"), above: [new Figure(PLAYERS[0]).element] };
  }
  if (winner === 1) {
    const title = is_campaign ? t("campaign.lost") : t("wins", { name });
    return { title, above: [figure, h("p", {}, t(`taunt.${view.level}`))] };
  }
  if (!is_campaign) return { title: t("you_win"), above: [figure] };
  const crowd = OPPONENTS.map((opponent) => new Figure(opponent, "won").element);
  const dawn = h("div", { class: "duel-dawn" }, h("i"), h("div", {}, crowd));
  const story = h("p", {}, t("campaign.ending"));
  return { title: t("campaign.won"), above: [dawn, story] };
}

/** @param {DuelSnapshot} state */
function figuresOf({ view, settings, outcome }) {
  /** @param {string} name */
  const measure = (name) => measureFigure(name, outcome?.measures[name] ?? 0);
  const tally = { label: t("tally"), value: view.wins.map(formatNumber).reverse().join(" : ") };
  const { people, is_campaign } = traitsOf(settings);
  if (people.length !== 1) return [tally];
  const third = is_campaign ? "wins" : view.sides.length > 1 ? "sent" : "pairs";
  return ["score", "best_chain", third].map(measure);
}

/** Where the score stands among the player's own. @param {DuelSession} session @param {boolean} isNews */
async function standing(session, isNews) {
  if (isRated(session.state)) return ratingNews(await standingFor(session.state), isNews);
  const { id, settings } = session.state;
  const { mode, rules, difficulty, custom } = settings;
  if (traitsOf(settings).is_campaign) {
    const highScores = await bestCampaigns(session, difficulty);
    const place = 1 + highScores.findIndex((campaign) => campaign.id === id);
    return place > 0 && t("high_scores.place", { place });
  }
  if (!isEndless(settings) || custom) return false;
  const where = { mode, difficulty, custom };
  const ranked = await session.results({ where, ranked_by: ["score"] });
  // A stored game may name no rules, so `where` cannot ask for them.
  const best = ranked.find((game) => game.settings.rules === rules);
  if (!best?.measures.score) return false;
  return best.id === id ? t("best.new") : t("best.stands", { score: best.measures.score });
}

/**
 * After a win, a stronger opponent or a harder campaign, if there is one.
 * @param {DuelSession} session @returns {Action | null}
 */
function nextChallenge(session) {
  const { options, settings, outcome, view } = session.state;
  /** @param {string} name @param {Settings} change @returns {Action} */
  const offer = (name, change) => ({
    label: t("up_next", { name }),
    icon: "right",
    run: () => session.deal({ options: { ...options, ...change } }),
  });
  if (outcome?.result !== "won" || isRated(session.state)) return null;
  if (picksOpponent(settings) && view.level < OPPONENTS.length) {
    return offer(opponentName(view.level + 1), { opponent: view.level + 1 });
  }
  const harder = DIFFICULTIES[DIFFICULTIES.indexOf(settings.difficulty) + 1];
  if (!traitsOf(settings).is_campaign || !harder) return null;
  return offer(formatOption("difficulty", harder), { difficulty: harder });
}

/** @param {DuelSession} session @param {{again: Action, modes: Action}} usual @returns {Action[]} */
function actionsFor(session, { again, modes }) {
  const { settings } = session.state;
  const next = nextChallenge(session);
  if (!traitsOf(settings).is_campaign) return next ? [next, again] : [again, modes];
  const highScores = () => openHighScores(session, settings.difficulty);
  return [next ?? again, { label: t("high_scores"), icon: "trophy", run: highScores }];
}

/**
 * Resolves when the player closes it.
 * @param {DuelSession} session @param {{again: Action, modes: Action}} usual
 * @param {{isNews: boolean, playOutMs: number}} timing
 */
export async function showEnding(session, usual, { isNews, playOutMs }) {
  const { state } = session;
  const rank = await standing(session, isNews).catch(report);
  if (session.state.id !== state.id) return;
  const result = state.outcome?.result;
  const someoneHereWon = result === "won" || (result === "lost" && state.seats.length === 2);
  await showResult({
    ...headline(state),
    fanfare: isNews ? (someoneHereWon ? "won" : "lost") : null,
    playOutMs,
    figures: figuresOf(state),
    below: rank ? h("p", { class: "soft" }, rank) : null,
    actions: actionsFor(session, usual),
    replay: state.id,
  });
}
