// The front page: a card for each game, today's dailies, and the other pages.

import { resourceUrl } from "../address.js";
import { boot } from "../boot.js";
import { button, menu } from "../controls.js";
import { fill, h } from "../dom.js";
import { formatCategory, formatClock, formatMeasure } from "../format.js";
import { icon } from "../icons.js";
import { headerButton, scrollingPage, setPageActions, setTitle } from "../layout.js";
import { every, onUnmount } from "../lifetime.js";
import { orb } from "../orbs.js";
import { rankingAction } from "../ranking.js";
import { request } from "../requests.js";
import { remount } from "../router.js";
import { useStyle } from "../styles.js";
import { t, wordsOf } from "../text.js";

/**
 * @import { DailyStanding, GameOverview, Manifest } from "../protocol.js"
 * @import { Action } from "../controls.js"
 * @import { Words } from "../text.js"
 * @typedef {{manifest: Manifest, words: Words} & GameOverview} Listing
 */

/** @param {Listing} listing */
function gameCard({ manifest, words, open }) {
  const { name, tags, minutes, hue, grouped_by } = manifest;
  const length = t("home.minutes", { least: minutes[0], most: minutes[1] });
  const enter = button({
    label: t(open ? "continue" : "play"),
    icon: "play",
    look: "primary",
    to: name,
  });
  enter.append(h("span", { class: "unseen" }, words.say("name")));
  const progress =
    open && (open.daily ? t("daily") : formatCategory(open.category, grouped_by, words));
  return h(
    "article",
    { class: "game-card accented", style: { "--hue": hue }, "data-game": name },
    h("img", { src: resourceUrl(`games/${name}/card.svg`), alt: "", width: 480, height: 300 }),
    h("h2", {}, words.say("name")),
    h("p", { class: "soft" }, words.say("summary")),
    h(
      "p",
      { class: "row game-tags" },
      h("span", { class: "chip game-length" }, icon("clock"), length),
      tags.map((tag) => h("span", { class: "chip" }, words.say(`tag.${tag}`))),
    ),
    h("div", { class: "game-enter" }, enter, progress && h("small", { class: "soft" }, progress)),
  );
}

/**
 * @param {Listing} listing
 * @param {DailyStanding} daily
 */
function dailyStatus({ manifest, words }, { status, attempt }) {
  if (status !== "done" || !attempt) return t(`home.daily.${status}`);
  const [name] = manifest.daily?.ranked_by ?? [];
  const result = t(`result.${attempt.result}`);
  if (attempt.result === "lost" || !(name in attempt.measures)) return result;
  return `${words.say(`measure.${name}`)}: ${formatMeasure(name, attempt.measures[name])}`;
}

/** @param {Listing} listing */
function dailyTile(listing) {
  const { manifest, words, daily } = listing;
  if (!daily) return null;
  const name = words.say(words.has("daily.name") ? "daily.name" : "name");
  const ended = daily.status === "done" ? daily.attempt : null;
  const tile = button({
    label: name,
    note: dailyStatus(listing, daily),
    icon: ended ? (ended.result === "lost" ? "close" : "check") : "calendar",
    to: `${manifest.name}?${ended ? `game=${ended.id}` : "daily=today"}`,
  });
  if (daily.streak > 0) {
    const spoken = { role: "img", "aria-label": t("streak", { count: daily.streak }) };
    tile.append(h("span", { class: "streak", ...spoken }, icon("flame"), daily.streak));
  }
  const ranking = rankingAction(manifest.name);
  return h(
    "li",
    { class: "accented daily-tile", style: { "--hue": manifest.hue } },
    tile,
    ranking && button({ ...ranking, label: `${ranking.label}: ${name}`, iconOnly: true }),
  );
}

/** @param {number} endsInMs */
function countdown(endsInMs) {
  const [element, end] = [h("p", { class: "soft" }), Date.now() + endsInMs];
  const show = () => fill(element, t("home.next_dailies", { time: formatClock(end - Date.now()) }));
  every(1000, () => (Date.now() > end ? remount() : show()));
  show();
  return element;
}

/**
 * @param {Listing[]} listings
 * @returns {Action[]}
 */
function otherPages(listings) {
  /** @type {Action[]} */
  const companions = listings
    .filter(({ manifest }) => manifest.companion_of)
    .map(({ manifest, words }) => ({
      label: words.say("name"),
      icon: "flask",
      to: manifest.name,
    }));
  /** @type {Action} */
  const together = { label: t("home.together"), icon: "people", to: "room" };
  return [
    ...companions,
    ...(listings.some(({ manifest }) => manifest.rooms) ? [together] : []),
    { label: t("statistics"), icon: "chart", to: "stats" },
    { label: t("replay.open"), icon: "film", to: "replay" },
  ];
}

export async function mount() {
  const [overview, catalogs] = await Promise.all([
    request("overview"),
    Promise.all(boot.games.map(({ name }) => wordsOf(`games/${name}`))),
    useStyle("shell/home/home.css"),
  ]);
  /** @type {Listing[]} */
  const listings = boot.games.map((manifest, index) => ({
    ...overview.games[manifest.name],
    manifest,
    words: catalogs[index],
  }));
  setTitle("Orbcade");
  setPageActions([headerButton({ label: t("statistics"), icon: "chart", to: "stats" })]);
  document.body.classList.add("at-home");
  onUnmount(() => document.body.classList.remove("at-home"));
  fill(
    scrollingPage(),
    h(
      "div",
      { class: "masthead" },
      h("p", { class: "wordmark display", "aria-hidden": true }, orb("cyan"), "rbcade"),
      h("p", { class: "soft" }, t("home.tagline")),
    ),
    h(
      "div",
      { class: "game-cards" },
      listings.filter(({ manifest }) => !manifest.companion_of).map(gameCard),
    ),
    h(
      "section",
      { class: "home-section" },
      h("h2", {}, t("home.dailies")),
      countdown(overview.ends_in_ms),
      h("ul", { class: "menu" }, listings.map(dailyTile)),
    ),
    h("nav", { class: "home-section" }, h("h2", {}, t("home.more")), menu(otherPages(listings))),
  );
}
