// A practice board as an address: battle/practice?v=1&board=...&enemy=toad&weak=E&goal=combos.

import { Problem } from "shell/problem.js";

/**
 * @import { EnemyView, GameTools, RuleNumbers } from "./protocol.js"
 * @typedef {NonNullable<GameTools["solve"]["args"]["goal"]>} Goal
 */

const LINK_VERSION = 1;
/** A comma would be escaped. */
const PATH_SEPARATOR = "-";
/** @type {Goal[]} */
export const GOALS = ["damage", "combos"];
/** @type {EnemyView["weak"][]} */
const ATTACK_ORBS = ["E", "T", "V", "D"];

/**
 * @param {{
 *   board: string, enemy: EnemyView, swaps: number, goal?: Goal, linkPath?: number[] | null,
 * }} setup
 */
export function practiceAddress({ board, enemy, swaps, goal, linkPath }) {
  const { kind, weak, resists, shield } = enemy;
  const fields = {
    v: LINK_VERSION,
    board,
    enemy: kind,
    weak,
    resists,
    shield,
    swaps,
    goal: goal ?? GOALS[0],
    ...(linkPath && { path: linkPath.join(PATH_SEPARATOR) }),
  };
  const query = new URLSearchParams(
    Object.entries(fields).map(([name, value]) => [name, `${value}`]),
  );
  return `battle/practice?${query}`;
}

/**
 * For a board that was played with no enemy.
 * @param {string} board
 * @param {number[]} [path] To be drawn on it.
 */
export function comboPracticeAddress(board, path = []) {
  const fields = { v: `${LINK_VERSION}`, board, goal: "combos", path: path.join(PATH_SEPARATOR) };
  return `battle/practice?${new URLSearchParams(fields)}`;
}

/**
 * What an address asks for. The board and its path are left as text, for the server to read.
 * @param {URLSearchParams} query
 * @param {RuleNumbers} numbers
 */
export function readPracticeLink(query, { enemies, gauntlet, constants }) {
  if (Number(query.get("v")) > LINK_VERSION) throw new Problem({ code: "link_too_new" });
  const known = [...enemies, ...gauntlet].find(({ kind }) => kind === query.get("enemy"));
  const enemy = { ...(known ?? enemies[0]) };
  /** @type {(name: string, most: number) => number | undefined} */
  const whole = (name, most) =>
    /^\d+$/.test(query.get(name) ?? "") ? Math.min(Number(query.get(name)), most) : undefined;
  for (const trait of /** @type {const} */ (["weak", "resists"])) {
    enemy[trait] = ATTACK_ORBS.find((orb) => orb === query.get(trait)) ?? enemy[trait];
  }
  enemy.shield = whole("shield", constants.CELLS) ?? enemy.shield;
  const board = query.has("patt") || query.has("layout") ? `?${query}` : query.get("board");
  const goal = GOALS.find((known) => known === query.get("goal")) ?? GOALS[0];
  const path = query.get("path")?.replaceAll(PATH_SEPARATOR, ",");
  return { board, path, enemy, goal, swaps: whole("swaps", constants.MAX_SWAPS) };
}
