// The top of a player's page: who they are, their streak, their progress and their ratings.

import { hrefOf } from "../address.js";
import { boot } from "../boot.js";
import { h, svg } from "../dom.js";
import { formatCategory, formatDuration, formatNumber, formatRating } from "../format.js";
import { joinParts } from "../game-info.js";
import { emblem, hueOf } from "../game-kits.js";
import { icon } from "../icons.js";
import { optionsAddress } from "../links.js";
import { avatar } from "../online/shared.js";
import { t } from "../text.js";
import { userText } from "../user-text.js";
import { isEarned } from "./achievements.js";
import { describeCount, progressBar, section } from "./parts.js";

/**
 * @import { Child } from "../dom.js"
 * @import { IconName } from "../icons.js"
 * @import { DailyStreaks, LadderStanding, RatedGame } from "../protocol.js"
 * @import { PlayedGame } from "./parts.js"
 */

/** @param {IconName} picture @param {string} key @param {number} count */
function keyFigure(picture, key, count) {
  const value = h("dd", {}, icon(picture), formatNumber(count));
  return h("div", { class: `key-figure-${picture}` }, h("dt", {}, t(key)), value);
}

/** @param {PlayedGame[]} games @param {DailyStreaks} streaks */
export function playerBanner(games, { current, longest, full_days }) {
  const sum = (/** @type {"played" | "time_ms"} */ name) =>
    games.reduce((total, { career }) => total + career[name], 0);
  const { nickname } = boot.profile;
  // With nobody else to tell them from, a player has no nickname to choose.
  const name = boot.access === "local" ? t("stats.player") : userText(nickname);
  const totals = [t("stats.games", { count: sum("played") }), formatDuration(sum("time_ms"))];
  const summary = sum("played") > 0 ? joinParts(totals) : t("stats.newcomer");
  const earned = games.flatMap(({ career }) => career.achievements).filter(isEarned);
  return h(
    "section",
    { class: "player night" },
    h(
      "div",
      { class: "player-name" },
      avatar(nickname),
      h("div", {}, h("h2", {}, name), h("p", { class: "soft" }, summary)),
    ),
    h(
      "dl",
      { class: "key-figures" },
      keyFigure("flame", "calendar.streak", current),
      keyFigure("trophy", "calendar.longest", longest),
      keyFigure("calendar", "calendar.full_days", full_days),
      keyFigure("star", "achievements", earned.length),
    ),
  );
}

/**
 * @param {PlayedGame} game
 * @param {string} address
 * @param {string} title
 * @param {...Child} content
 */
function card(game, address, title, ...content) {
  const names = [h("b", {}, title), h("small", { class: "soft" }, game.words.say("name"))];
  const link = h("a", { href: hrefOf(address) }, emblem(game), h("span", {}, names), ...content);
  return h("li", { class: "accented", style: hueOf(game) }, link);
}

/** @param {PlayedGame[]} games */
export function progressSection(games) {
  const cards = games.flatMap((game) =>
    game.career.tracks.map((track) =>
      card(
        game,
        [game.manifest.name, track.part].filter(Boolean).join("/"),
        game.words.say(`track.${track.name}`),
        h("span", { class: "card-count" }, describeCount(track)),
        progressBar(track),
      ),
    ),
  );
  const list = h("ul", { class: "career-cards tracks" }, cards);
  return cards.length > 0 && section(t("stats.progress"), null, list);
}

/** @param {RatedGame[]} recent */
function sparkline(recent) {
  const values = recent.map(({ rating }) => rating);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const points = values.map(
    (value, index) => `${index / (values.length - 1)},${(most - value) / (most - least || 1)}`,
  );
  const frame = { class: "sparkline", viewBox: "0 0 1 1", preserveAspectRatio: "none" };
  const line = svg("polyline", { points: points.join(" ") });
  return svg("svg", { ...frame, "aria-hidden": true }, line);
}

/** @param {PlayedGame} game @param {Pick<LadderStanding, "rating" | "played" | "won">} standing */
function ratingParts({ words }, { rating, played, won }) {
  const record = `${words.say("ladder.won")}: ${describeCount({ count: won, target: played })}`;
  return [
    h("span", { class: "card-rating" }, rating ? formatRating(rating) : "?"),
    h("small", { class: "soft card-note" }, played > 0 ? record : t("stats.unrated")),
  ];
}

/** @param {PlayedGame} game @param {LadderStanding} standing */
export function ladderName({ manifest, words }, { picks }) {
  return formatCategory({ rated: true, ...picks }, manifest.grouped_by, words);
}

/** A game with no rated play yet shows its first ladder, as the way in. @param {PlayedGame} game */
function ratingCards(game) {
  const { ladders, matches } = game.career;
  const played = ladders.filter((standing) => standing.played > 0);
  const cards = (played.length > 0 ? played : ladders.slice(0, 1)).map((standing) =>
    card(
      game,
      optionsAddress(game.manifest.name, { rated: true, ...standing.picks }),
      ladderName(game, standing),
      ...ratingParts(game, standing),
      standing.recent.length > 1 && sparkline(standing.recent),
    ),
  );
  if (!matches) return cards;
  const address = `match/${game.manifest.name}`;
  return [...cards, card(game, address, t("stats.matches"), ...ratingParts(game, matches))];
}

/** @param {PlayedGame[]} games */
export function ratingsSection(games) {
  const cards = games.flatMap(ratingCards);
  const list = h("ul", { class: "career-cards" }, cards);
  return cards.length > 0 && section(t("stats.ratings"), null, list);
}
