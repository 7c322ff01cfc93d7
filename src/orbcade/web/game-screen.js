// Puts a game on the page: loads its code, styles and words, and hands it a GameScreen.

import { manifestOf } from "./boot.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, loadStyle } from "./dom.js";
import { GameSession } from "./game-session.js";
import { headerButton, root, setAccent, setPageActions, setTitle } from "./layout.js";
import { t, words } from "./text.js";
import { Tutorial } from "./tutorial.js";

/**
 * @import { Manifest } from "./boot.js"
 * @import { Child } from "./dom.js"
 * @import { Snapshot } from "./game-session.js"
 */

/**
 * What a game's `mount` is given.
 * @template [View=any], [GameEvent=any]
 */
export class GameScreen {
  root = root;
  /** @type {(() => Child | Child[])[]} */
  #moreHelp = [];
  #helpButton = headerButton({ label: t("help"), icon: "help", run: () => this.openHelp() });

  /**
   * @param {Manifest} manifest
   * @param {Snapshot<View>} [seat]
   */
  constructor(manifest, seat) {
    const [, , part] = seat ? [] : location.pathname.split("/");
    this.manifest = manifest;
    /** The address's second segment, such as "rules" in /battle/rules, or else "". */
    this.part = part ?? "";
    /** @type {GameSession<View, GameEvent>} */
    this.session = new GameSession(manifest, seat);
    this.tutorial = new Tutorial(manifest, this.session);
    setPageActions([this.#helpButton]);
  }

  /**
   * Give the header its Modes button.
   * @param {() => unknown} open Shows the game's dialog of modes, sizes and other pages.
   */
  setMenu(open) {
    const modes = button({ label: t("modes"), icon: "modes", look: "quiet", run: open });
    modes.classList.add("modes-button");
    modes.ariaLabel = modes.title = t("modes");
    setPageActions([modes, this.#helpButton]);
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
 * Load a game's words, styles and one of its modules, and dress the frame in its colors.
 * @param {string} game
 * @param {"view" | "replay"} module
 */
export async function loadGame(game, module) {
  const folder = `/games/${game}`;
  setAccent(manifestOf(game).hue);
  const [code] = await Promise.all([
    import(`${folder}/${module}.js`),
    words.load(`${folder}/text`),
    loadStyle(`${folder}/style.css`),
  ]);
  setTitle(t("name"));
  return code;
}

/**
 * @param {string} game
 * @param {Snapshot<any>} [seat] In a room, the seat that the server has given this tab.
 */
export async function mountGame(game, seat) {
  const view = await loadGame(game, "view");
  const screen = new GameScreen(manifestOf(game), seat);
  root.className = "";
  root.removeAttribute("tabindex");
  root.replaceChildren();
  await view.mount(screen);
  return screen;
}
