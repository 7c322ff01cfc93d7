// A stored game in words, the same in every list and title.

import { manifestOf } from "./boot.js";
import { formatCategory, formatDay, formatOption } from "./format.js";
import { t, words } from "./text.js";

/** @import { GameInfo } from "./protocol.js" */

/** @param {(string | false | null | undefined)[]} parts */
export function joinParts(parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {GameInfo} game */
export function describeResult({ result, measures, names }) {
  if (!result) return t("replay.unfinished");
  if (measures.given_up) return t("result.given_up");
  const { winner } = measures;
  if (winner === undefined) return t(`result.${result}`);
  return t("result.winner", { name: names[winner] ?? t("result.player", { number: winner + 1 }) });
}

/**
 * The level or the opponent of a game from a list, such as "Level 12" or "vs Cinder".
 * @param {GameInfo} game
 * @param {typeof words} gameWords
 */
export function describeCaption({ caption, names, seat }, gameWords) {
  if (names.length === 2 && seat !== null) return t("caption.opponent", { value: names[1 - seat] });
  return joinParts(
    Object.entries(caption).map(([name, value]) =>
      gameWords.say(`caption.${name}`, { value: formatOption(name, value, gameWords) }),
    ),
  );
}

/**
 * Such as "Daily, Mar 10 · 8 colors", or who played a room's round.
 * @param {GameInfo} game
 * @param {typeof words} [gameWords]
 */
export function describeMode({ game, daily, category, names }, gameWords = words) {
  if (names.length === 2) return t("result.versus", { first: names[0], second: names[1] });
  return joinParts([
    daily && `${t("daily")}, ${formatDay(daily, { month: "short", day: "numeric" })}`,
    formatCategory(category, manifestOf(game).grouped_by, gameWords),
  ]);
}
