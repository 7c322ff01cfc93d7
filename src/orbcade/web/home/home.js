// The front page: Continue and today's dailies, then a card for each game, and the other pages.

import { resourceUrl } from "../address.js";
import { boot } from "../boot.js";
import { button, menu } from "../controls.js";
import { fill, h, refill } from "../dom.js";
import { describeCaption, describeMode, joinParts } from "../game-info.js";
import { emblem, hueOf, loadGameKits } from "../game-kits.js";
import { icon } from "../icons.js";
import { headerButton, scrollingPage, setPageActions, setTitle } from "../layout.js";
import { onUnmount, wait, whileMounted } from "../lifetime.js";
import { request } from "../requests.js";
import { remount } from "../router.js";
import { onServer } from "../server-links.js";
import { useStyle } from "../styles.js";
import { t } from "../text.js";
import { transport } from "../transport.js";
import { addressToResume, openUnfinished, unfinishedGames, unfinishedList } from "../unfinished.js";
import { todayPanel, WEEK } from "./today.js";

/**
 * @import { Action } from "../controls.js"
 * @import { GameKit } from "../game-kits.js"
 * @import { GameInfo } from "../protocol.js"
 * @import { GiveUp, Unfinished } from "../unfinished.js"
 * @import { DailyProgress } from "./today.js"
 * @typedef {DailyProgress & {unfinished: Unfinished[]}} Progress
 */

const UNFINISHED_SHOWN = 3;
const PRESS_POLL_MS = 200;

/** @param {GameKit} kit @param {GameInfo} game */
function describeOpenGame({ words }, game) {
  if (game.daily) return t("daily");
  return describeCaption(game, words) || describeMode(game, words);
}

/** @param {GameKit} kit @param {GameInfo} game The latest that is unfinished. */
function continueCard(kit, game) {
  const { name, companion_of } = kit.manifest;
  const src = resourceUrl(`games/${companion_of ?? name}/card.svg`);
  const link = button({
    label: t("continue"),
    note: joinParts([kit.words.say("name"), describeOpenGame(kit, game)]),
    icon: emblem(kit),
    look: "primary",
    to: addressToResume(game),
  });
  link.append(icon("play"));
  const picture = h("img", { src, alt: "", width: 480, height: 300 });
  return h("div", { class: "continue-card accented", style: hueOf(kit) }, picture, link);
}

/** @param {GameKit} kit @param {GameInfo | null | undefined} open */
function gameCard(kit, open) {
  const { manifest, words } = kit;
  const { name, tags, minutes } = manifest;
  const length = t("home.minutes", { least: minutes[0], most: minutes[1] });
  const enter = button({
    label: t(open ? "continue" : "play"),
    icon: "play",
    look: "primary",
    to: open ? addressToResume(open) : name,
  });
  enter.append(h("span", { class: "unseen" }, words.say("name")));
  const progress = open && describeOpenGame(kit, open);
  return h(
    "article",
    { class: "game-card accented", style: hueOf(kit), "data-game": name },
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

/**
 * @param {GameKit[]} kits
 * @returns {Action[]}
 */
function otherPages(kits) {
  /** @type {Action[]} */
  const companions = kits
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
    ...(kits.some(({ manifest }) => manifest.rooms) ? onServer(together) : []),
    { label: t("statistics"), icon: "chart", to: "stats" },
    { label: t("replay.open"), icon: "film", to: "replay" },
  ];
}

/** @returns {Promise<Progress>} */
async function loadProgress() {
  const [overview, week, unfinished] = await Promise.all([
    request("overview"),
    request("calendar", { days: WEEK }),
    unfinishedGames(),
  ]);
  return { overview, week, unfinished };
}

/**
 * @param {GameKit[]} kits
 * @param {Progress | null} progress Without it, the games are offered as to a newcomer.
 */
function sections(kits, progress) {
  const { overview, unfinished = [] } = progress ?? {};
  const latest = unfinished.find(
    ({ game }) => game.id === overview?.games[game.game].open?.id,
  )?.game;
  const latestKit = kits.find(({ manifest }) => manifest.name === latest?.game);
  const cards = kits
    .filter(({ manifest }) => !manifest.companion_of)
    .map((kit) => gameCard(kit, overview?.games[kit.manifest.name].open));
  return [
    h(
      "div",
      { class: "home-first" },
      latest && latestKit && continueCard(latestKit, latest),
      todayPanel(kits, progress),
    ),
    h(
      "section",
      { class: "home-section" },
      h("p", { class: "soft tagline" }, t("home.tagline")),
      h("div", { class: "game-cards" }, cards),
    ),
    unfinished.length > 0 && unfinishedSection(unfinished),
    h("nav", { class: "home-section" }, h("h2", {}, t("home.more")), menu(otherPages(kits))),
  ];
}

export async function mount() {
  const [progress, kits, device] = await Promise.all([
    transport.isStarting ? null : loadProgress(),
    loadGameKits(),
    boot.offline && whileMounted(import("offline/home-section.js")),
    useStyle("shell/home/home.css"),
  ]);
  const deviceSection = await device?.deviceSection();
  setTitle("Orbcade");
  setPageActions([headerButton({ label: t("statistics"), icon: "chart", to: "stats" })]);
  document.body.classList.add("at-home");
  onUnmount(() => document.body.classList.remove("at-home"));
  const page = scrollingPage();
  fill(page, sections(kits, progress), deviceSection);
  if (progress) return;
  loadProgress().then(async (loaded) => {
    // A link that is replaced between its press and its release is not followed.
    while (page.matches(":active")) await wait(PRESS_POLL_MS);
    refill(page, [...sections(kits, loaded), deviceSection]);
  });
}
