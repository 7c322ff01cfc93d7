// The result of a level that was won or given up.

import { button } from "shell/controls.js";
import { h } from "shell/dom.js";
import { formatClock, formatNumber, measureFigure } from "shell/format.js";
import { preference } from "shell/preferences.js";
import { showResult } from "shell/result.js";
import { t } from "shell/text.js";
import {
  isOnJourney,
  journeyProgress,
  linkOf,
  nameOf,
  newDeal,
  nextDeal,
  repeatDeal,
} from "./deals.js";
import {
  markUnlocksAnnounced,
  nameOfUnlock,
  newUnlocks,
  nextUnlock,
  openCollection,
} from "./journey/collection.js";
import { mapIcon, openMap } from "./journey/map.js";
import { HIDE_CLOCK, stars } from "./score.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { Snapshot, SortSession } from "./level.js"
 * @import { JourneyProgress } from "./protocol.js"
 */

/** @param {Snapshot} game */
const isWon = ({ outcome }) => outcome?.result === "won";

/**
 * What the player may do next, the likeliest first.
 * @param {SortSession} session
 * @param {Snapshot} game
 * @returns {Action[]}
 */
export function waysOn(session, game) {
  /** @type {Action} */
  const again = {
    label: t("result.again"),
    icon: "restart",
    run: () => session.deal(repeatDeal(game)),
  };
  if (!isWon(game)) {
    const run = async () => session.deal(await newDeal(game));
    return [again, { label: t("new"), icon: "shuffle", run }];
  }
  /** @type {Action} */
  const next = {
    label: t("result.next"),
    icon: "right",
    run: async () => session.deal(await nextDeal(game)),
  };
  return game.measures.stars < 3 ? [next, again] : [next];
}

/** @param {Snapshot} game */
export function titleOf(game) {
  return t(isWon(game) ? `result.stars.${game.measures.stars}` : "result.given_up");
}

/**
 * The looks that were just unlocked, or else how far off the next is.
 * @param {JourneyProgress} progress
 */
function unlockNotice(progress) {
  const news = newUnlocks(progress);
  if (news.length > 0) {
    return button({
      label: t("collection.new", { names: news.map(nameOfUnlock).join(", ") }),
      icon: "star",
      run: () => openCollection(progress, news),
    });
  }
  const next = nextUnlock(progress);
  if (!next) return null;
  const figures = { name: nameOfUnlock(next), have: progress.stars, need: next.stars };
  return h("p", { class: "soft next-unlock" }, t("collection.next", figures));
}

/**
 * What a win on the journey has brought: the end of a chapter, and new looks.
 * @param {Snapshot} game
 * @param {JourneyProgress} progress
 */
function rewardsOf(game, progress) {
  const opened = progress.chapters.find(({ first }) => first - 1 === game.settings.trail);
  const isInTurn = opened && opened.first <= progress.open;
  return [
    isInTurn &&
      h("p", {}, t("journey.chapter_done", { name: t(`category.place.${opened.place}`) })),
    unlockNotice(progress),
  ];
}

/** @param {Snapshot} game */
function shareTextOf(game) {
  const { measures, view, clock, hints } = game;
  const figures = { count: measures.moves, par: view.par ?? 0, time: formatClock(clock) };
  const rating = "★".repeat(measures.stars).padEnd(3, "☆");
  const help = hints > 0 ? ` (${t("result.helped")})` : "";
  const key = isWon(game) ? "share.score" : "share.given_up";
  const score = t(view.par === null ? `${key}.no_par` : key, figures);
  return [`${t("name")} · ${nameOf(game)}`, `${rating}${help} ${score}`, linkOf(game)].join("\n");
}

/**
 * @param {SortSession} session
 * @param {boolean} isNews Whether it ended just now.
 */
export async function showEnding(session, isNews) {
  const game = session.state;
  const { id, view, settings, measures, clock, daily, counted, hints } = game;
  const progress = isWon(game) && isOnJourney(settings) ? await journeyProgress() : null;
  if (session.state.id !== id) return;
  const rewards = progress ? rewardsOf(game, progress) : [];
  const helped = hints > 0 && h("p", {}, h("span", { class: "chip" }, t("result.helped")));
  const fanfare = isWon(game) ? "won" : "lost";
  const time = { label: t("measure.time_ms"), value: formatClock(clock) };
  /** @type {Action} */
  const map = { label: t("map"), icon: mapIcon(), run: () => openMap(session) };
  showResult({
    title: titleOf(game),
    fanfare: isNews ? fanfare : null,
    above: h("div", { class: "ending-stars" }, stars(measures.stars)),
    figures: [
      measureFigure("moves", measures.moves),
      { label: t(view.par === null ? "three_stars" : "par"), value: formatNumber(settings.par) },
      // A daily is ranked by its time too.
      ...(preference(HIDE_CLOCK, false) && !daily ? [] : [time]),
    ],
    below: [helped, ...rewards],
    actions: [...waysOn(session, game), ...(settings.trail ? [map] : [])],
    share: shareTextOf(game),
    daily,
    counted,
    replay: id,
    onShown: () => progress && markUnlocksAnnounced(progress),
  });
}
