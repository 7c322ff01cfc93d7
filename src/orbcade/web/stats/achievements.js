// Every game's achievements as medals. Those still to earn are gray, and show how near they are.

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { badge, hueOf } from "../game-kits.js";
import { t } from "../text.js";
import { describeCount, progressBar, section } from "./parts.js";

/**
 * @import { MilestoneStanding } from "../protocol.js"
 * @import { PlayedGame } from "./parts.js"
 */

/** @param {MilestoneStanding} achievement */
export function isEarned({ count, target }) {
  return count >= target;
}

/** @param {import("../game-kits.js").GameKit} game @param {MilestoneStanding} achievement */
export function medal(game, achievement) {
  const style = { ...hueOf(game), "--done": `${(100 * achievement.count) / achievement.target}%` };
  const state = isEarned(achievement) ? "earned" : "locked";
  const props = { class: `achievement-medal accented ${state}`, style };
  return h("span", props, h("span", {}, badge(game, achievement.name)));
}

/** @param {PlayedGame} game @param {MilestoneStanding} achievement */
function wording({ words }, achievement) {
  const key = `achievement.${achievement.name}`;
  const { target } = achievement;
  const distance = target > 1 ? describeCount(achievement) : t("achievement.locked");
  return {
    title: words.say(key),
    task: words.say(`${key}.task`, { count: target, ungrouped: String(target) }),
    status: isEarned(achievement) ? t("achievement.earned") : distance,
  };
}

/** @param {PlayedGame} game @param {MilestoneStanding} achievement */
function openAchievement(game, achievement) {
  const { title, task, status } = wording(game, achievement);
  const body = h(
    "div",
    { class: "achievement-detail accented", style: hueOf(game) },
    medal(game, achievement),
    h("p", {}, task),
    !isEarned(achievement) && progressBar(achievement),
    h("b", {}, status),
  );
  const to = [game.manifest.name, achievement.part].filter(Boolean).join("/");
  openDialog({ title, body, actions: [{ label: game.words.say("name"), icon: "play", to }] });
}

/** @param {PlayedGame} game @param {MilestoneStanding} achievement */
function tile(game, achievement) {
  const { title, task, status } = wording(game, achievement);
  const element = button({
    label: title,
    note: task,
    icon: medal(game, achievement),
    look: "quiet",
    run: () => openAchievement(game, achievement),
  });
  element.append(h("span", { class: "unseen" }, `${game.words.say("name")}. ${status}`));
  const name = `${game.manifest.name}.${achievement.name}`;
  return h("li", { "data-achievement": name, "data-earned": isEarned(achievement) }, element);
}

/** The earned come first, and then the nearest. @param {PlayedGame[]} games */
export function achievementsSection(games) {
  const all = games.flatMap((game) =>
    game.career.achievements.map((each) => ({ game, each, share: each.count / each.target })),
  );
  if (all.length === 0) return null;
  all.sort((one, other) => other.share - one.share);
  const count = all.filter(({ each }) => isEarned(each)).length;
  const tiles = all.map(({ game, each }) => tile(game, each));
  return section(
    t("achievements"),
    h("span", { class: "chip" }, describeCount({ count, target: all.length })),
    h("ul", { class: "achievements" }, tiles),
  );
}
