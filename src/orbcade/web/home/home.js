// The front page: a card for each game, today's dailies, and the other pages.

import { resourceUrl } from "../address.js";
import { boot } from "../boot.js";
import { button, menu } from "../controls.js";
import { fill, h, refill } from "../dom.js";
import { formatClock, formatMeasure } from "../format.js";
import { describeMode, describeResult } from "../game-info.js";
import { icon } from "../icons.js";
import { headerButton, scrollingPage, setPageActions, setTitle } from "../layout.js";
import { every, onUnmount, wait, whileMounted } from "../lifetime.js";
import { orb } from "../orbs.js";
import { rankingAction } from "../ranking.js";
import { request } from "../requests.js";
import { remount } from "../router.js";
import { onServer } from "../server-links.js";
import { useStyle } from "../styles.js";
import { t, wordsOf } from "../text.js";
import { transport } from "../transport.js";
import { addressToResume, openUnfinished, unfinishedGames, unfinishedList } from "../unfinished.js";

/**
 * @import { DailyStanding, GameOverview, Manifest, ProfileOverview } from "../protocol.js"
 * @import { Action } from "../controls.js"
 * @import { Words } from "../text.js"
 * @import { GiveUp, Unfinished } from "../unfinished.js"
 * @typedef {{manifest: Manifest, words: Words} & Pick<GameOverview, "open" | "daily">} Listing
 * @typedef {{overview: ProfileOverview, unfinished: Unfinished[]}} Progress
 */

const UNFINISHED_SHOWN = 3;
const PRESS_POLL_MS = 200;

/** @param {Listing} listing */
function gameCard({ manifest, words, open }) {
  const { name, tags, minutes, hue } = manifest;
  const length = t("home.minutes", { least: minutes[0], most: minutes[1] });
  const enter = button({
    label: t(open ? "continue" : "play"),
    icon: "play",
    look: "primary",
    to: open ? addressToResume(open) : name,
  });
  enter.append(h("span", { class: "unseen" }, words.say("name")));
  const progress = open && (open.daily ? t("daily") : describeMode(open, words));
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
  const result = describeResult(attempt);
  if (attempt.result === "lost" || attempt.measures.given_up || !(name in attempt.measures))
    return result;
  return `${words.say(`measure.${name}`)}: ${formatMeasure(name, attempt.measures[name])}`;
}

/**
 * @param {Listing} listing
 * @param {string} day Named, so that a tile that is pressed after midnight opens what it showed.
 */
function dailyTile(listing, day) {
  const { manifest, words, daily } = listing;
  if (!manifest.daily) return null;
  const name = words.say(words.has("daily.name") ? "daily.name" : "name");
  const ended = daily?.status === "done" ? daily.attempt : null;
  const tile = button({
    label: name,
    note: daily ? dailyStatus(listing, daily) : undefined,
    icon: daily?.status !== "done" ? "calendar" : ended?.result === "lost" ? "close" : "check",
    to: ended ? addressToResume(ended) : `${manifest.name}?daily=${day}`,
  });
  if (daily?.streak) {
    const spoken = { role: "img", "aria-label": t("streak", { count: daily.streak }) };
    tile.append(h("span", { class: "streak", ...spoken }, icon("flame"), daily.streak));
  }
  const ranking = rankingAction(manifest.name, day);
  return h(
    "li",
    { class: "accented daily-tile", style: { "--hue": manifest.hue } },
    tile,
    ranking && button({ ...ranking, label: `${ranking.label}: ${name}`, iconOnly: true }),
  );
}

/** @param {Unfinished[]} games */
function unfinishedSection(games) {
  /** @type {GiveUp} */
  const giveUp = ({ id }) => request("giveup", { id }).then(remount);
  const label = t("unfinished.all", { number: games.length });
  const showAll = () => openUnfinished().then(remount);
  return h(
    "section",
    { class: "home-section" },
    h("h2", {}, t("unfinished.title")),
    games.length > UNFINISHED_SHOWN && button({ label, look: "quiet", run: showAll }),
    unfinishedList(games.slice(0, UNFINISHED_SHOWN), giveUp),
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
    ...(listings.some(({ manifest }) => manifest.rooms) ? onServer(together) : []),
    { label: t("statistics"), icon: "chart", to: "stats" },
    { label: t("replay.open"), icon: "film", to: "replay" },
  ];
}

/** @returns {Promise<Progress>} */
async function loadProgress() {
  const [overview, unfinished] = await Promise.all([request("overview"), unfinishedGames()]);
  return { overview, unfinished };
}

/**
 * @param {Words[]} catalogs Each game's.
 * @param {Progress | null} progress Without it, the games are offered as to a newcomer.
 */
function sections(catalogs, progress) {
  const { overview, unfinished = [] } = progress ?? {};
  /** @type {Listing[]} */
  const listings = boot.games.map((manifest, index) => ({
    ...(overview?.games[manifest.name] ?? { open: null, daily: null }),
    manifest,
    words: catalogs[index],
  }));
  const dailies = listings.map((listing) => dailyTile(listing, overview?.today ?? "today"));
  return [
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
    unfinished.length > 0 && unfinishedSection(unfinished),
    h(
      "section",
      { class: "home-section" },
      h("h2", {}, t("home.dailies")),
      overview && countdown(overview.ends_in_ms),
      h("ul", { class: "menu" }, dailies),
    ),
    h("nav", { class: "home-section" }, h("h2", {}, t("home.more")), menu(otherPages(listings))),
  ];
}

export async function mount() {
  const [progress, catalogs, device] = await Promise.all([
    transport.isStarting ? null : loadProgress(),
    Promise.all(boot.games.map(({ name }) => wordsOf(`games/${name}`))),
    boot.offline && whileMounted(import("offline/home-section.js")),
    useStyle("shell/home/home.css"),
  ]);
  const deviceSection = await device?.deviceSection();
  setTitle("Orbcade");
  setPageActions([headerButton({ label: t("statistics"), icon: "chart", to: "stats" })]);
  document.body.classList.add("at-home");
  onUnmount(() => document.body.classList.remove("at-home"));
  const page = scrollingPage();
  fill(page, sections(catalogs, progress), deviceSection);
  if (progress) return;
  loadProgress().then(async (loaded) => {
    // A link that is replaced between its press and its release is not followed.
    while (page.matches(":active")) await wait(PRESS_POLL_MS);
    refill(page, [...sections(catalogs, loaded), deviceSection]);
  });
}
