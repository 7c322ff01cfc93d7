// The list of games that were begun and are not over, from which each is resumed or given up.

import { boot, manifestOf } from "./boot.js";
import { button } from "./controls.js";
import { closeDialogs, confirmFirst, openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { formatClock, formatMoment } from "./format.js";
import { describeCaption, describeMode, joinParts } from "./game-info.js";
import { request } from "./requests.js";
import { t, wordsOf } from "./text.js";

/**
 * @import { GameInfo } from "./protocol.js"
 * @import { Words } from "./text.js"
 *
 * @typedef {{game: GameInfo, words: Words}} Unfinished
 * @typedef {(game: GameInfo) => Promise<void>} GiveUp Called once the player has confirmed.
 */

/** The most that the server lists. */
const MOST_LISTED = 500;

/** @returns {Promise<Unfinished[]>} The latest first. */
export async function unfinishedGames() {
  const listed = await request("unfinished", { limit: MOST_LISTED });
  const known = listed.filter(({ game }) => boot.games.some(({ name }) => name === game));
  return Promise.all(
    known.map(async (game) => ({ game, words: await wordsOf(`games/${game.game}`) })),
  );
}

/** @param {Pick<GameInfo, "game" | "id">} game */
export function addressToResume({ game, id }) {
  return `${game}?game=${id}`;
}

/**
 * @param {Unfinished} unfinished
 * @param {GiveUp} giveUp
 */
function row({ game, words }, giveUp) {
  const { hue } = manifestOf(game.game);
  const name = joinParts([
    words.say("name"),
    describeCaption(game, words),
    describeMode(game, words),
  ]);
  const progress = joinParts([
    t("unfinished.time", { time: formatClock(game.clock_ms) }),
    formatMoment(game.touched_at),
  ]);
  const ask = async () => {
    const usual = game.settings.rated ? "ladder.give_up" : "give_up.detail";
    const detail = t(game.counted ? "give_up.daily" : usual, { name });
    if (await confirmFirst(t("give_up.title"), detail, { label: t("give_up"), look: "danger" })) {
      await giveUp(game);
    }
  };
  const controls = [
    button({ label: t("resume"), icon: "play", to: addressToResume(game) }),
    button({ label: t("give_up"), icon: "flag", look: "quiet", run: ask }),
  ];
  return h(
    "li",
    { class: "accented", style: { "--hue": hue } },
    h("p", {}, h("b", {}, name), h("small", { class: "soft" }, progress)),
    h("div", { class: "row", role: "group", "aria-label": name }, controls),
  );
}

/**
 * @param {Unfinished[]} games
 * @param {GiveUp} giveUp
 */
export function unfinishedList(games, giveUp) {
  if (games.length === 0) return h("p", { class: "soft" }, t("unfinished.none"));
  const rows = games.map((each) => row(each, giveUp));
  return h("ul", { class: "unfinished" }, rows);
}

/**
 * @param {Pick<GameInfo, "game" | "id">} [onScreen] Its game's rows come first.
 * @returns {Promise<void>} Resolves when the player closes it.
 */
export async function openUnfinished(onScreen) {
  const body = h("div");
  const isElsewhere = (/** @type {Unfinished} */ { game }) => Number(game.game !== onScreen?.game);
  async function refresh() {
    const games = await unfinishedGames();
    games.sort((one, other) => isElsewhere(one) - isElsewhere(other));
    fill(body, unfinishedList(games, giveUp));
  }
  /** @type {GiveUp} */
  async function giveUp({ id }) {
    // The screen is about to show this game's result.
    if (id === onScreen?.id) closeDialogs();
    await request("giveup", { id });
    await refresh();
    dialog.element.querySelector("h2")?.focus();
  }
  await refresh();
  const dialog = openDialog({ title: t("unfinished.title"), body });
  await dialog.closed;
}
