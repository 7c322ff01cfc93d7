// The ladder's dialog: the player's rating, the next opponent, and every bot's rating.

import { segments } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatOption } from "shell/format.js";
import { ratingReport } from "shell/ladder/ladder.js";
import { request } from "shell/requests.js";
import { t } from "shell/text.js";
import { OPPONENTS, opponentName, portrait } from "../board/characters.js";
import { rules } from "../rules.js";
import { DIFFICULTIES } from "./high-scores.js";

/**
 * @import { LadderStanding } from "shell/protocol.js"
 * @import { DuelSession } from "../types.js"
 * @typedef {{level: number, difficulty: string, rating: number}} Bot
 */

/** Such as "Easy · rated 396". @param {Pick<Bot, "difficulty" | "rating">} bot */
export function describeStrength({ difficulty, rating }) {
  const name = formatOption("difficulty", difficulty);
  return t("ladder.strength", { difficulty: name, rating: String(rating) });
}

/** @param {LadderStanding} standing @returns {Bot} */
function botDue({ next, under_way }) {
  const { opponent, difficulty } = under_way?.settings ?? next.options;
  const rating = under_way?.settings.opponent_rating ?? next.rating;
  return { level: Number(opponent), difficulty: String(difficulty), rating: Number(rating) };
}

/** @param {Bot} bot @param {boolean} isUnderWay */
function opponentCard(bot, isUnderWay) {
  const title = t(isUnderWay ? "ladder.under_way" : "up_next", { name: opponentName(bot.level) });
  return h(
    "div",
    { class: "duel-ladder-next" },
    portrait(OPPONENTS[bot.level - 1]),
    h("p", {}, h("b", {}, title), h("small", { class: "soft" }, describeStrength(bot))),
  );
}

/** @param {string} ruleSet @param {Bot} due */
function botTable(ruleSet, due) {
  const ratings = rules().bot_ratings[ruleSet];
  const rows = OPPONENTS.map((opponent, index) => {
    const cells = DIFFICULTIES.map((difficulty) => {
      const isDue = difficulty === due.difficulty && index + 1 === due.level;
      return h("td", { "aria-current": isDue ? "true" : null }, String(ratings[difficulty][index]));
    });
    const name = [portrait(opponent), opponentName(index + 1)];
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  const names = [t("option.opponent"), ...DIFFICULTIES.map((d) => formatOption("difficulty", d))];
  const head = h("tr", {}, ...names.map((name) => h("th", { scope: "col" }, name)));
  const parts = [h("caption", {}, t("ladder.bots")), h("thead", {}, head), h("tbody", {}, rows)];
  return h("table", { class: "data-table duel-ladder-bots" }, parts);
}

/**
 * @param {DuelSession} session
 * @param {string} ruleSet The ladder to show first. @param {(ruleSet: string) => unknown} onChoose
 */
export async function openLadder(session, ruleSet, onChoose) {
  const standings = await request("ladders", { game: "duel" });
  const content = h("div", { class: "stack" });
  let shown = standings[0];
  /** @param {string} name */
  const show = (name) => {
    shown = standings.find(({ picks }) => picks.rules === name) ?? shown;
    const due = botDue(shown);
    const table = botTable(String(shown.picks.rules), due);
    fill(content, opponentCard(due, Boolean(shown.under_way?.turn)), ratingReport(shown), table);
  };
  show(ruleSet);
  const choices = standings.map(({ picks }) => ({
    value: String(picks.rules),
    label: formatOption("rules", picks.rules),
  }));
  const picker = segments(t("option.rules"), choices, String(shown.picks.rules), (name) => {
    onChoose(name);
    show(name);
  });
  const run = () => session.deal({ options: shown.picks, rated: true });
  closeDialogs();
  openDialog({
    title: t("option.rated"),
    body: [picker, content],
    actions: [{ label: t("play"), icon: "play", look: "primary", run }],
  });
}
