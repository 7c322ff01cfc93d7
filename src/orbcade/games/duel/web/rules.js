// What Python states about the modes, and the numbers that the board shows.

import { request } from "shell/requests.js";

/** @import { GameSettings, GameTools, ModeTraits } from "./protocol.js" */
/** @typedef {GameTools["rules"]["answer"]} Rules */

/** @type {Rules | null} The same for every game, so it is asked for once. */
let loaded = null;

/** Each screen that shows a duel begins with this. */
export async function loadRules() {
  loaded ??= /** @type {Rules} */ (await request("tool", { game: "duel", name: "rules" }));
}

export function rules() {
  if (!loaded) throw new Error("The rules are not loaded.");
  return loaded;
}

/** @param {Pick<GameSettings, "mode">} settings */
export function traitsOf({ mode }) {
  return rules().modes[mode];
}

/** @param {Pick<GameSettings, "rules">} settings */
export function ruleSetOf(settings) {
  return rules().rule_sets[settings.rules];
}

/** Where the rules fix the speed, it only sets a bot's skill. @param {Pick<GameSettings, "mode" | "rules">} settings */
export function takesDifficulty(settings) {
  const { people, has_rival } = traitsOf(settings);
  return !ruleSetOf(settings).has_timing || (has_rival && people.length < 2);
}

/** The catalogs word some things for each kind. @param {ModeTraits} traits */
export function kindOf({ is_campaign }) {
  return is_campaign ? "campaign" : "match";
}

/** Whether one person plays a bot of their choice. @param {Pick<GameSettings, "mode">} settings */
export function picksOpponent(settings) {
  const { people, has_rival, is_campaign } = traitsOf(settings);
  return people.length === 1 && has_rival && !is_campaign;
}

/** Whether it is played alone and for the score. @param {GameSettings} settings */
export function isEndless(settings) {
  const { has_rival, takes_position } = traitsOf(settings);
  return !has_rival && !takes_position;
}

/** @param {GameSettings} settings */
export function isAlone(settings) {
  return !traitsOf(settings).has_rival && !settings.rival_field;
}
