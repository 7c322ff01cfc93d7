// A player's page: streaks, progress, ratings and achievements, then each game and the history.

import { segments } from "../controls.js";
import { fill, h } from "../dom.js";
import { emblem, loadGameKits } from "../game-kits.js";
import { replaceAddress } from "../history.js";
import { scrollingPage, setTitle } from "../layout.js";
import { request } from "../requests.js";
import { recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { useStyle } from "../styles.js";
import { t } from "../text.js";
import { achievementsSection } from "./achievements.js";
import { dataControls } from "./data-controls.js";
import { gameReport } from "./game-report.js";
import { historySection } from "./history.js";
import { section } from "./parts.js";
import { playerBanner, progressSection, ratingsSection } from "./player.js";

/**
 * @import { PlayerCareer } from "../protocol.js"
 * @import { PlayedGame } from "./parts.js"
 */

/** @param {PlayedGame[]} games */
function mostPlayed(games) {
  return games.reduce((most, game) => (game.career.played > most.career.played ? game : most));
}

/** @param {PlayedGame[]} games @param {PlayedGame} first @param {(name: string) => void} onChoice */
async function bestsSection(games, first, onChoice) {
  const report = h("div", { class: "stack" });
  let shown = first;
  /** @param {PlayedGame} game */
  async function show(game) {
    shown = game;
    const content = await gameReport(game);
    if (shown !== game) return;
    element.style.setProperty("--hue", String(game.manifest.hue));
    fill(report, content);
  }
  const choices = games.map((game, value) => ({
    value,
    label: [emblem(game), game.words.say("name")],
  }));
  const chooser = segments(t("stats.game"), choices, games.indexOf(first), (index) => {
    onChoice(games[index].manifest.name);
    return show(games[index]);
  });
  chooser.querySelector("legend")?.classList.add("unseen");
  const element = section(t("stats.by_game"), null, chooser, report);
  element.classList.add("accented", "by-game");
  await show(first);
  return element;
}

/** @param {import("../router.js").Route} route */
export async function mount({ fragment }) {
  const [kits, career] = await Promise.all([
    loadGameKits(),
    request("career"),
    useStyle("shell/stats/stats.css"),
  ]);
  const content = h("div", { class: "career" });
  let chosen = fragment;

  /** @param {string} name */
  function onChoice(name) {
    chosen = name;
    replaceAddress(`stats#${name}`);
  }

  /** @param {PlayerCareer} latest @param {boolean} [needsGames] Of the game that is shown. */
  async function draw(latest, needsGames = false) {
    const games = kits.map((kit) => ({ ...kit, career: latest.games[kit.manifest.name] }));
    const named = games.find(({ manifest }) => manifest.name === chosen);
    const first = named && (named.career.played > 0 || !needsGames) ? named : mostPlayed(games);
    if (named && first !== named) onChoice(first.manifest.name);
    const [bests, pastGames] = await Promise.all([
      bestsSection(games, first, onChoice),
      games.some((game) => game.career.played > 0) && historySection(kits),
    ]);
    const top = [playerBanner(games, latest.streaks), progressSection(games)];
    fill(content, top, ratingsSection(games), achievementsSection(games), bests, pastGames);
    return named && bests;
  }

  setTitle(t("statistics"));
  const linked = await draw(career);
  const controls = dataControls(async () => draw(await request("career"), true));
  fill(scrollingPage(), content, section(t("stats.data"), null, controls));
  // A link to one game's figures opens on them. On a return, the router restores the scroll.
  if (!recall("arrived")) linked?.scrollIntoView();
  remember("arrived", () => true, THIS_VISIT_ONLY);
}
