// The way into the queue, and the list of rated matches to watch.

import { hrefOf } from "../address.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { formatNumber, formatOption, formatRating } from "../format.js";
import { icon } from "../icons.js";
import { every } from "../lifetime.js";
import { request } from "../requests.js";
import { wordsOf } from "../text.js";
import { transport } from "../transport.js";
import { userText } from "../user-text.js";
import { changedOptions, pickControl, queueAddress, ratedPicks, usualPicks } from "./picks.js";
import { openRatings, ownRating } from "./ratings.js";
import { say } from "./shared.js";

/**
 * @import { LiveMatch } from "../protocol.js"
 * @import { words } from "../text.js"
 */

const REFRESH_MS = 5000;

/** @param {string} game */
export async function playAnyonePanel(game) {
  const [gameWords, entries, matches] = await Promise.all([
    wordsOf(`games/${game}`),
    request("ratings", { game }),
    request("matches", { game }),
  ]);
  const own = entries.find((entry) => entry.own);
  const label = say(matches.some((match) => match.own) ? "anyone.back" : "anyone.go");
  const picked = usualPicks(game);
  const go = button({ label, icon: "search", look: "primary", to: queueAddress(game, picked) });
  const aim = () => go.setAttribute("href", hrefOf(queueAddress(game, picked)));
  return h(
    "section",
    { class: "panel stack anyone-panel" },
    h("h2", {}, say("anyone")),
    h("p", { class: "soft" }, say("anyone.note"), own && ` ${ownRating(own.rating)}`),
    ratedPicks(game).map((option) => pickControl(game, option, picked, aim, gameWords)),
    h(
      "div",
      { class: "row" },
      go,
      button({ label: say("ratings"), icon: "trophy", run: () => openRatings(game) }),
    ),
  );
}

/** @param {string} game @param {LiveMatch} match @param {typeof words} gameWords */
function matchLink(game, { code, names, ratings, wins, options }, gameWords) {
  // Seat 0 plays on the right.
  const [right, left] = names.map((name, seat) =>
    h("span", {}, userText(name), h("small", {}, formatRating(ratings[seat]))),
  );
  const score = h(
    "span",
    {},
    h("b", {}, `${formatNumber(wins[1])} : ${formatNumber(wins[0])}`),
    changedOptions(ratedPicks(game), options).map(({ name }) =>
      h("small", {}, formatOption(name, options[name], gameWords)),
    ),
  );
  return h("li", {}, h("a", { href: hrefOf(`room/${code}`) }, left, score, right, icon("eye")));
}

/** @param {string} game */
export async function watchPanel(game) {
  const gameWords = await wordsOf(`games/${game}`);
  const content = h("div");
  let shown = "";
  const refresh = async () => {
    const matches = await request("matches", { game });
    // Drawing it again would take the focus from a link.
    if (JSON.stringify(matches) === shown || content.contains(document.activeElement)) return;
    shown = JSON.stringify(matches);
    const links = matches.map((match) => matchLink(game, match, gameWords));
    const list = h("ul", { class: "live-matches" }, links);
    fill(content, matches.length > 0 ? list : h("p", { class: "soft" }, say("watch.none")));
  };
  await refresh();
  // A list that cannot be refreshed stays as it was.
  every(REFRESH_MS, () => document.hidden || (transport.connected && refresh().catch(() => {})));
  return h("section", { class: "panel stack watch-panel" }, h("h2", {}, say("watch")), content);
}
