// battle/rules: the rules with their numbers, which all come from the engine's constants.

import { button } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { formatNumber } from "shell/format.js";
import { scrollingPage, setSubtitle } from "shell/layout.js";
import { t, words } from "shell/text.js";
import { LEAF, LETTERS, orbName, plainOrb } from "./orbs.js";
import { artUrl } from "./portrait.js";
import { colorBadges, explainTwists } from "./traits.js";

/**
 * @import { Child } from "shell/dom.js"
 * @import { EnemyView, RuleNumbers } from "./protocol.js"
 * @import { BattleScreen } from "./types.js"
 */

const TABLES = {
  board: ["COLS", "ROWS", "COLORS", "LINE", "DRAG_MS", "MAX_SWAPS", "PAR_SWAPS"],
  damage: ["BASE_DMG", "SIZE_DMG", "COMBO_PERCENT", "WEAK_PERCENT", "RESIST_PERCENT"],
  life: ["PLAYER_HP", "BASE_HEAL", "SIZE_HEAL", "STAGE_HEAL", "HIT_EVERY"],
  gauntlet: [
    "GAUNTLET_HP",
    "GAUNTLET_HP_STEP",
    "GAUNTLET_HIT",
    "GAUNTLET_HIT_STEP",
    "SHIELD_COMBOS",
    "SHIELD_GROWS_EVERY",
    "SWAP_LIMIT",
    "SPIDER_HP_PERCENT",
  ],
};

/**
 * @param {string} topic
 * @param {(Child | Child[])[]} content
 */
const section = (topic, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, t(`numbers.${topic}`)), ...content);

/**
 * @param {string} kind
 * @param {Child[]} details
 */
function enemyCard(kind, details) {
  const style = { "background-image": `url("${artUrl(`${kind}-stage`)}")` };
  const picture = h("div", { class: "picture", style }, h("img", { src: artUrl(kind), alt: "" }));
  return h("li", {}, picture, h("h3", {}, t(`enemy.${kind}`)), details);
}

/** @param {EnemyView} enemy */
function runCard(enemy) {
  return enemyCard(enemy.kind, [
    h("p", {}, t("numbers.strength", { hp: enemy.max_hp, damage: enemy.hit })),
    h("ul", { class: "badges" }, colorBadges(enemy)),
  ]);
}

/** @param {EnemyView} enemy */
function gauntletCard(enemy) {
  return enemyCard(enemy.kind, [h("p", {}, explainTwists(enemy)[0] ?? t("numbers.no_twist"))]);
}

/** @param {string} letter */
function orbCard(letter) {
  const role = t(letter === LEAF ? "numbers.heals" : "numbers.attacks");
  return h(
    "li",
    {},
    plainOrb(letter),
    h("b", {}, orbName(letter)),
    h("span", {}, role),
    h("code", {}, letter),
  );
}

/** @param {BattleScreen} stage */
export async function mount({ session }) {
  setSubtitle(t("numbers"));
  /** @type {RuleNumbers} */
  const { constants, enemies, gauntlet } = await session.tool("numbers");
  /** @param {keyof typeof TABLES} topic */
  const figures = (topic) => {
    const rows = TABLES[topic].map((name) => {
      const meaning = h("th", { scope: "row" }, t(`constant.${name}`));
      return h(
        "tr",
        {},
        meaning,
        h("td", {}, h("b", {}, formatNumber(constants[name])), h("code", {}, name)),
      );
    });
    return h("table", { class: "data-table constants" }, h("tbody", {}, rows));
  };
  /** @param {string} topic */
  const list = (topic) => words.list(topic).map((line) => h("li", {}, line));
  const page = scrollingPage();
  page.classList.add("numbers");
  fill(
    page,
    section("move", h("ol", { class: "rules" }, list("numbers.move"))),
    section("orbs", h("ul", { class: "orb-cards" }, LETTERS.map(orbCard))),
    h(
      "div",
      { class: "columns" },
      section("board", figures("board")),
      section("damage", figures("damage")),
      section("life", figures("life")),
    ),
    section(
      "enemies",
      h("code", {}, "ENEMIES"),
      h("ul", { class: "enemy-cards" }, enemies.map(runCard)),
    ),
    section(
      "gauntlet",
      h("p", {}, t("numbers.gauntlet.about")),
      h("ul", { class: "enemy-cards" }, gauntlet.map(gauntletCard)),
      figures("gauntlet"),
    ),
    section("seeds", h("ul", { class: "rules" }, list("numbers.seeds"))),
    section("origin", h("p", {}, t("numbers.origin.text"))),
    button({ label: t("play"), icon: "play", look: "primary", to: "battle" }),
  );
}
