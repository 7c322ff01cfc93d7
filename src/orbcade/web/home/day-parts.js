// What today's panel and the calendar share: a day as a ring, and a game's daily as a row.

import { button } from "../controls.js";
import { h, svg } from "../dom.js";
import { guardPresses } from "../double-press.js";
import { formatDay } from "../format.js";
import { emblem, hueOf } from "../game-kits.js";
import { icon } from "../icons.js";
import { rankingAction } from "../ranking.js";
import { addressToResume } from "../unfinished.js";
import { dailyName, describeAttempt, standingOf } from "./daily-results.js";

/**
 * @import { GameKit } from "../game-kits.js"
 * @import { GameInfo } from "../protocol.js"
 * @import { Attempts } from "./daily-results.js"
 */

const RING_LENGTH = 100;
const ARC_GAP = 7;
const MARKS = /** @type {const} */ ({ new: "play", begun: "pause", won: "check", lost: "close" });

/** An arc for each game, clockwise from the top. @param {GameKit[]} kits @param {Attempts} attempts */
function ring(kits, attempts) {
  const share = RING_LENGTH / kits.length;
  const arcs = kits.map((kit, index) => {
    const attempt = attempts[kit.manifest.name];
    return svg("circle", {
      class: `accented arc-${standingOf(attempt)}${attempt?.counted === false ? " uncounted" : ""}`,
      style: hueOf(kit),
      r: 17,
      pathLength: RING_LENGTH,
      transform: `rotate(${(360 * (index * share + ARC_GAP / 2)) / RING_LENGTH - 90})`,
      "stroke-dasharray": `${share - ARC_GAP} ${RING_LENGTH}`,
    });
  });
  return svg("svg", { viewBox: "-20 -20 40 40", "aria-hidden": true }, arcs);
}

/**
 * @param {GameKit[]} kits Those with a daily.
 * @param {{day: string, today: string, attempts?: Attempts}} shown
 * @param {() => unknown} choose
 */
export function dayButton(kits, { day, today, attempts = {} }, choose) {
  const played = kits.filter(({ manifest }) => attempts[manifest.name]);
  const results = played.map(
    (kit) => `${dailyName(kit)}: ${describeAttempt(kit, attempts[kit.manifest.name])}`,
  );
  const isFull = kits.every(({ manifest }) => {
    const attempt = attempts[manifest.name];
    return attempt?.counted && attempt.result && attempt.turn > 0;
  });
  const props = {
    type: "button",
    class: isFull ? "ring-day full" : "ring-day",
    "aria-label": [formatDay(day), ...results].join(". "),
    "aria-current": day === today ? "date" : null,
    "data-day": day,
    disabled: day > today,
  };
  const element = h("button", props, ring(kits, attempts), Number(day.slice(-2)));
  guardPresses(element);
  element.addEventListener("click", choose);
  return element;
}

/**
 * @param {GameKit} kit
 * @param {string} day Named, so that a row that is pressed after midnight opens what it showed.
 * @param {GameInfo | null | undefined} attempt
 * @param {{note?: string, extra?: Node | null}} [more]
 */
export function dailyRow(kit, day, attempt, { note = describeAttempt(kit, attempt), extra } = {}) {
  const [game, name, standing] = [kit.manifest.name, dailyName(kit), standingOf(attempt)];
  const to = attempt?.result ? addressToResume(attempt) : `${game}?daily=${day}`;
  const picture = h("span", { class: `daily-emblem daily-${standing}` }, emblem(kit));
  picture.append(h("span", { class: "daily-mark" }, icon(MARKS[standing])));
  const link = button({ label: name, note, icon: picture, to });
  if (extra) link.append(extra);
  const ranking = rankingAction(game, day);
  const label = `${ranking?.label}: ${name}`;
  return h(
    "li",
    { class: "accented daily-tile", style: hueOf(kit) },
    link,
    ranking && button({ ...ranking, label, look: "quiet", iconOnly: true }),
  );
}
