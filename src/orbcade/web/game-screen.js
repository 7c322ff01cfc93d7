// A game as a screen: loads its code, styles and words, and hands it a GameScreen.

import { manifestOf } from "./boot.js";
import { button, menu } from "./controls.js";
import { dialogs, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { GameSession } from "./game-session.js";
import {
  clearRoot,
  headerButton,
  hideProfileButton,
  root,
  setAccent,
  setPageActions,
  setTitle,
} from "./layout.js";
import { screenSignal, whileMounted } from "./lifetime.js";
import { followAchievements } from "./new-achievements.js";
import { usePieces } from "./pieces.js";
import { request } from "./requests.js";
import { useStyle } from "./styles.js";
import { t, useWords, words } from "./text.js";
import { Tutorial } from "./tutorial.js";
import { openUnfinished } from "./unfinished.js";

/**
 * @import { Manifest, Snapshot } from "./protocol.js"
 * @import { Child } from "./dom.js"
 * @import { Deal } from "./links.js"
 * @import { Route } from "./router.js"
 * @import { AnyGame } from "./game-session.js"
 */

/**
 * What a game's `mount` is given.
 * @template {AnyGame} [Game=AnyGame]
 */
export class GameScreen {
  root = root;
  /** @type {(() => Child | Child[])[]} */
  #moreHelp = [];
  /** @type {() => unknown} */
  #showMenu = () => {};
  #helpButton = headerButton({ label: t("help"), icon: "help", run: () => this.openHelp() });

  /**
   * @param {Manifest} manifest
   * @param {Pick<Route, "part" | "query">} route
   * @param {Snapshot} [round] In a room, the round that the server has put this tab in.
   */
  constructor(manifest, { part, query }, round) {
    this.manifest = manifest;
    /** The address's second segment, such as "rules" in battle/rules, or else "". */
    this.part = part;
    this.query = query;
    /** @type {GameSession<Game>} */
    this.session = new GameSession(manifest, round);
    followAchievements(manifest, this.session);
    this.tutorial = new Tutorial(manifest, this.session);
    setPageActions([this.#helpButton]);
  }

  /**
   * Open the game that the screen begins with: a tutorial's that was under way, or else the one
   * that `GameSession.enter` finds.
   * @param {Deal} [fresh]
   */
  async enter(fresh) {
    if (!(await this.tutorial.reopen())) await this.session.enter(fresh);
  }

  /**
   * Give the header its Modes button.
   * @param {() => unknown} open Shows the game's dialog of modes, sizes and other pages. The way to
   *   the unfinished games is added at its top.
   */
  setMenu(open) {
    this.#showMenu = open;
    const run = () => this.openMenu();
    const modes = button({ label: t("modes"), icon: "modes", look: "quiet", run });
    modes.classList.add("modes-button");
    modes.ariaLabel = modes.title = t("modes");
    setPageActions([modes, this.#helpButton]);
  }

  /** What the Modes button does, for any other way to the same dialog. */
  async openMenu() {
    const { session, manifest } = this;
    const run = () =>
      openUnfinished({ game: manifest.name, id: session.isOpen ? session.state.id : "" });
    /** @param {HTMLElement} content */
    const addEntry = (content) => {
      stop();
      content.prepend(menu([{ label: t("unfinished.title"), icon: "clock", run }]));
    };
    const stop = dialogs.on("open", addEntry, screenSignal());
    try {
      await this.#showMenu();
    } finally {
      stop();
    }
  }

  /** @param {() => Child | Child[]} build More for Help, after the catalog's rules and controls. */
  addHelp(build) {
    this.#moreHelp.push(build);
  }

  openHelp() {
    /**
     * @param {"rules" | "controls"} topic
     * @param {"ol" | "ul"} tag
     */
    const section = (topic, tag) => {
      const items = words.list(topic).map((line) => h("li", {}, line));
      const list = h(tag, { class: "rules" }, items);
      return items.length > 0 ? [h("h3", {}, t(`help.${topic}`)), list] : [];
    };
    const play = () => void this.tutorial.play();
    openDialog({
      title: t("name"),
      body: [
        h("p", {}, t("summary")),
        ...section("rules", "ol"),
        ...section("controls", "ul"),
        ...this.#moreHelp.flatMap((build) => build()),
      ],
      actions: this.tutorial.available
        ? [{ label: t("tutorial.play"), icon: "play", run: play }]
        : [],
    });
  }
}

/**
 * Load one of a game's modules, with its styles and words. The words go beneath any that the screen
 * has already, so one game may show another's replay.
 * @param {string} game
 * @param {"view" | "replay"} module
 */
export async function loadGame(game, module) {
  const folder = `games/${game}`;
  const [code] = await Promise.all([
    whileMounted(import(`${folder}/${module}.js`)),
    useWords(folder),
    useStyle(`${folder}/style.css`),
  ]);
  if (module === "view") usePieces(code.PIECES);
  return code;
}

/**
 * Give the header the name and the color of a game that is loaded.
 * @param {string} game
 */
export function showGameHeader(game) {
  setAccent(manifestOf(game).hue);
  setTitle(t("name"));
}

/**
 * @param {{mount: (screen: GameScreen) => unknown}} view The module that `loadGame` gave.
 * @param {Snapshot} round
 */
export async function mountRound(view, round) {
  const route = { part: "", query: new URLSearchParams() };
  clearRoot();
  await view.mount(new GameScreen(manifestOf(round.game), route, round));
}

/** @param {Route} route */
export async function mount(route) {
  const game = route.name;
  hideProfileButton();
  request("warmup", { game });
  const view = await loadGame(game, "view");
  showGameHeader(game);
  await view.mount(new GameScreen(manifestOf(game), route));
}
