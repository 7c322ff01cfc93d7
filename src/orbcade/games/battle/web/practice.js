// battle/practice: one board to paint, paste, drag and solve. It has no refills, and comes back
// after every try.

import { sharedUrl } from "shell/address.js";
import { button, field, segments, toggle } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { replaceAddress } from "shell/history.js";
import { iconFrom } from "shell/icons.js";
import { setSubtitle } from "shell/layout.js";
import { listen } from "shell/lifetime.js";
import { announce, report } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { copyText } from "shell/share.js";
import { cues } from "shell/sound.js";
import { explain, t } from "shell/text.js";
import { Drag, moveText } from "./drag.js";
import { cellAt, SIDE } from "./geometry.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { LETTERS, namedOrb, orbName } from "./orbs.js";
import { listenToPointer } from "./pointer.js";
import { artUrl } from "./portrait.js";
import { Scene } from "./scene.js";
import { GOALS, practiceAddress, readPracticeLink } from "./setup.js";
import { narrate } from "./sum.js";

/**
 * @import { RuleNumbers } from "./protocol.js"
 * @import { BattleScreen } from "./types.js"
 */

const DEMONSTRATED_SWAP_MS = 260;
const FOUR_WAYS = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

/** @param {BattleScreen} screen */
export async function mount(screen) {
  setSubtitle(t("practice"));
  await new Practice(screen, await screen.session.tool("numbers")).begin(screen.query);
}

class Practice {
  #scene = new Scene();
  #drag = new Drag(this.#scene.grid, () => this.#limits());
  #guide = new Guide(this.#scene, this.#drag);
  #session;
  #numbers;
  #enemy;
  #board = "";
  /** The letter to paint with, or "" to drag. */
  #brush = "";
  #goal = GOALS[0];
  #isTimed = false;

  /**
   * @param {BattleScreen} screen
   * @param {RuleNumbers} numbers
   */
  constructor({ root, session }, numbers) {
    this.#session = session;
    this.#numbers = numbers;
    this.#enemy = numbers.enemies[0];
    const { element, grid } = this.#scene;
    const tools = [
      button({ label: t("practice.solve"), icon: "hint", run: () => this.#solve() }),
      button({ label: t("practice.paste"), icon: "copy", run: () => this.#openPaste() }),
      button({ label: t("practice.random"), icon: "shuffle", run: () => this.#deal() }),
      button({ label: t("practice.options"), icon: "settings", run: () => this.#openOptions() }),
    ];
    element.classList.add("practice");
    element.append(h("div", { class: "toolbar tools" }, tools));
    root.append(element);

    this.#drag.on("drop", (dragged) => dragged.changed && this.#resolve(moveText(dragged)));
    listenToPointer(this.#drag);
    const letterKeys = LETTERS.map((letter) => [
      `Key${letter}`,
      (/** @type {number} */ cell) => this.#paint(cell, letter),
    ]);
    listenToKeys(this.#drag, { KeyH: () => tools[0].click(), ...Object.fromEntries(letterKeys) });
    this.#drag.on("refused", (cell) => this.#paint(cell, this.#brush));
    grid.element.addEventListener("pointermove", (event) => {
      if (grid.element.hasPointerCapture(event.pointerId))
        this.#paint(cellAt(grid.pointAt(event)), this.#brush);
    });
    listen("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (text && !(target instanceof HTMLTextAreaElement)) this.#read(text).catch(report);
    });
  }

  /**
   * Begin with what the screen was left with, or else with the board in the address.
   * @param {URLSearchParams} query
   */
  async begin(query) {
    const saved = recall("practice");
    if (saved) {
      [this.#enemy, this.#brush, this.#goal] = [saved.enemy, saved.brush, saved.goal];
      [this.#isTimed, this.#guide.swaps] = [saved.isTimed, saved.swaps];
    }
    fill(this.#scene.status, this.#palette());
    if (saved) this.#set(saved.board);
    else await this.#followLink(query);
    remember("practice", () => ({
      board: this.#board,
      enemy: this.#enemy,
      brush: this.#brush,
      goal: this.#goal,
      isTimed: this.#isTimed,
      swaps: this.#guide.swaps,
      isSolved: this.#guide.isShown,
    }));
    if (saved?.isSolved) this.#solve().catch(report);
  }

  /** @param {URLSearchParams} query */
  async #followLink(query) {
    try {
      const { board, enemy, swaps } = readPracticeLink(query, this.#numbers);
      [this.#enemy, this.#guide.swaps] = [enemy, swaps || this.#guide.swaps];
      if (board !== null) return await this.#read(board);
    } catch (error) {
      report(error);
    }
    await this.#deal();
  }

  #palette() {
    const dragBrush = h(
      "span",
      { role: "img", "aria-label": t("practice.drag") },
      iconFrom(FOUR_WAYS),
    );
    const brushes = LETTERS.map((letter) => ({ value: letter, label: namedOrb(letter) }));
    return segments(
      t("practice.brush"),
      [{ value: "", label: dragBrush }, ...brushes],
      this.#brush,
      (brush) => {
        this.#drag.cancel();
        this.#brush = brush;
      },
    );
  }

  #limits() {
    this.#scene.skip();
    const dragMs = this.#isTimed ? this.#numbers.constants.DRAG_MS : 0;
    return this.#brush || !this.#board ? null : { dragMs, swaps: this.#enemy.swap_limit };
  }

  /** @param {string} board */
  #set(board = this.#board) {
    const { arena, grid } = this.#scene;
    this.#scene.skip();
    this.#drag.letGo();
    this.#guide.clear();
    this.#board = board;
    grid.show(board);
    arena.show(this.#enemy, this.#enemy.max_hp, t("practice.no_refills"));
    fill(arena.note, h("p", { class: "tip" }, t("practice.tip")));
    replaceAddress(this.#address());
  }

  #address() {
    return practiceAddress({ board: this.#board, enemy: this.#enemy, swaps: this.#guide.swaps });
  }

  #position() {
    const { weak, resists, shield } = this.#enemy;
    return { board: this.#board, weak, resists, shield };
  }

  /** @param {string} text */
  async #read(text) {
    this.#set(await this.#session.tool("read", { board: text }));
  }

  async #deal() {
    this.#set(await this.#session.tool("deal", { seed: `${Math.random()}` }));
  }

  /**
   * @param {number} cell
   * @param {string} letter
   */
  #paint(cell, letter) {
    if (!letter || this.#board[cell] === letter) return;
    this.#set(this.#board.slice(0, cell) + letter + this.#board.slice(cell + 1));
    announce(orbName(letter));
    cues.tap();
  }

  /** @param {string} path */
  #resolve(path) {
    const resolved = this.#session.tool("resolve", { ...this.#position(), path });
    const shown = resolved.then(({ events }) => {
      announce(narrate(events).join(" "));
      this.#scene.play(events, () => this.#scene.grid.show(this.#board));
    });
    return this.#drag.waitFor(shown.catch(report));
  }

  #solve() {
    this.#drag.cancel();
    this.#scene.skip();
    return this.#guide.suggest(
      (length) => {
        const swaps = Math.min(length, this.#enemy.swap_limit);
        return this.#session.tool("solve", { ...this.#position(), swaps, goal: this.#goal });
      },
      { demonstrate: (path) => this.#demonstrate(path) },
    );
  }

  /** @param {number[]} path */
  #demonstrate(path) {
    this.#drag.cancel();
    this.#guide.clear();
    const times = path.slice(1).map((_, swap) => swap * DEMONSTRATED_SWAP_MS);
    return this.#resolve(moveText({ path, times, changed: true }));
  }

  #openPaste() {
    const rows = this.#board.match(new RegExp(`.{${SIDE}}`, "g")) ?? [];
    const box = h(
      "textarea",
      { rows: SIDE, spellcheck: "false", class: "letters" },
      rows.join("\n"),
    );
    const fault = h("p", { class: "fault", role: "alert" });
    const run = () =>
      this.#read(box.value).then(dialog.close, (error) => {
        fault.textContent = explain(error);
      });
    const dialog = openDialog({
      title: t("practice.paste"),
      body: [h("p", { class: "soft" }, t("practice.formats")), field(t("board"), box), fault],
      actions: [
        { label: t("practice.use"), look: "primary", stays: true, run },
        { label: t("copy.link"), icon: "link", run: () => copyText(sharedUrl(this.#address())) },
      ],
    });
    box.focus();
    box.select();
  }

  #openOptions() {
    const { enemies, gauntlet } = this.#numbers;
    const all = [...enemies, ...gauntlet];
    const names = all.map(({ kind }) => ({
      value: kind,
      label: h(
        "span",
        { class: "foe-choice" },
        h("img", { src: artUrl(kind), alt: "" }),
        t(`enemy.${kind}`),
      ),
    }));
    const goals = GOALS.map((value) => ({ value, label: t(`goal.${value}`) }));
    openDialog({
      title: t("practice.options"),
      body: [
        segments(t("numbers.enemy"), names, this.#enemy.kind, (picked) => {
          this.#enemy = all.find(({ kind }) => kind === picked) ?? this.#enemy;
          this.#set();
        }),
        segments(t("goal"), goals, this.#goal, (goal) => {
          this.#goal = goal;
          this.#set();
        }),
        toggle(t("practice.timer"), this.#isTimed, (isTimed) => {
          this.#isTimed = isTimed;
        }),
      ],
    });
  }
}
