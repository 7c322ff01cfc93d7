// battle/practice: one board to paint, paste, drag and solve. It has no refills, and comes back
// after every try.

import { sharedUrl } from "shell/address.js";
import { button, segments, toggle } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { EditHistory } from "shell/edit-history.js";
import { replaceAddress } from "shell/history.js";
import { iconFrom } from "shell/icons.js";
import { setSubtitle } from "shell/layout.js";
import { announce, report } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { t } from "shell/text.js";
import { Drag, moveText } from "./drag.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { LETTERS, namedOrb, orbName } from "./orbs.js";
import { PasteDialog } from "./paste.js";
import { listenToPointer } from "./pointer.js";
import { artUrl } from "./portrait.js";
import { Scene } from "./scene.js";
import { GOALS, practiceAddress, readPracticeLink } from "./setup.js";
import { Stroke } from "./stroke.js";
import { narrate } from "./sum.js";

/**
 * @import { EnemyView, RuleNumbers } from "./protocol.js"
 * @import { Goal } from "./setup.js"
 * @import { BattleScreen, BattleSession } from "./types.js"
 *
 * @typedef {{
 *   board: string, enemy: EnemyView, goal: Goal, swaps?: number,
 *   brush?: string, isTimed?: boolean, isSolved?: boolean,
 * }} Setup What a link gives, and what else the screen is left with.
 */

const DEMONSTRATED_SWAP_MS = 260;
const FOUR_WAYS = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3";

/** @param {BattleScreen} screen */
export async function mount(screen) {
  setSubtitle(t("practice"));
  const numbers = await screen.session.tool("numbers");
  new Practice(screen, numbers, recall("practice") ?? (await setupInLink(screen, numbers)));
}

/** @param {BattleSession} session */
const randomBoard = (session) => session.tool("deal", { seed: `${Math.random()}` });

/**
 * A link that cannot be read is reported, and a random board stands in.
 * @param {BattleScreen} screen
 * @param {RuleNumbers} numbers
 * @returns {Promise<Setup>}
 */
async function setupInLink({ session, query }, numbers) {
  let linked = readPracticeLink(new URLSearchParams(), numbers);
  try {
    linked = readPracticeLink(query, numbers);
    if (linked.board !== null) {
      return { ...linked, board: await session.tool("read", { board: linked.board }) };
    }
  } catch (error) {
    report(error);
  }
  return { ...linked, board: await randomBoard(session) };
}

class Practice {
  #scene = new Scene();
  #drag = new Drag(this.#scene.grid, () => this.#limits());
  #guide = new Guide(this.#scene, this.#drag);
  #session;
  #numbers;
  #enemy;
  /** @type {EditHistory<string>} */
  #boards;
  /** The letter to paint with, or "" to drag. */
  #brush;
  #goal;
  #isTimed;

  /**
   * @param {BattleScreen} screen
   * @param {RuleNumbers} numbers
   * @param {Setup} setup
   */
  constructor({ root, session }, numbers, setup) {
    this.#session = session;
    this.#numbers = numbers;
    this.#enemy = setup.enemy;
    this.#goal = setup.goal;
    this.#brush = setup.brush ?? "";
    this.#isTimed = setup.isTimed ?? false;
    this.#guide.swaps = setup.swaps || this.#guide.swaps;
    this.#boards = new EditHistory("boards", setup.board, () => this.#draw());

    const { element, status } = this.#scene;
    const tools = [
      button({ label: t("practice.solve"), icon: "hint", run: () => this.#solve() }),
      button({ label: t("practice.paste"), icon: "copy", run: () => paste.open() }),
      button({ label: t("practice.random"), icon: "shuffle", run: () => this.#deal() }),
      button({ label: t("practice.options"), icon: "settings", run: () => this.#openOptions() }),
    ];
    fill(status, this.#palette(), this.#boards.undoButton, this.#boards.redoButton);
    element.classList.add("practice");
    element.append(h("div", { class: "toolbar tools" }, tools));
    root.append(element);
    this.#draw();
    this.#listenToBoard(() => tools[0].click());
    const paste = new PasteDialog({
      board: () => this.#board,
      read: async (board) => this.#edit(await session.tool("read", { board })),
      link: () => sharedUrl(this.#address()),
    });

    remember("practice", () => this.#setup());
    if (setup.isSolved) this.#solve().catch(report);
  }

  get #board() {
    return this.#boards.value;
  }

  /** @returns {Required<Setup>} */
  #setup() {
    return {
      board: this.#board,
      enemy: this.#enemy,
      brush: this.#brush,
      goal: this.#goal,
      isTimed: this.#isTimed,
      swaps: this.#guide.swaps,
      isSolved: this.#guide.isShown,
    };
  }

  /** @param {() => void} solve */
  #listenToBoard(solve) {
    this.#drag.on("drop", (dragged) => dragged.changed && this.#resolve(moveText(dragged)));
    // With a brush in hand no orb lifts, so Space and a screen reader's click paint.
    this.#drag.on("refused", (cell) => this.#paint([cell], this.#brush));
    listenToPointer(this.#drag, (point) =>
      this.#brush
        ? new Stroke(point, (cells, stroke) => this.#paint(cells, this.#brush, stroke))
        : null,
    );
    const letterKeys = LETTERS.map((letter) => [
      letter.toLowerCase(),
      (/** @type {number} */ cell) => this.#paint([cell], letter),
    ]);
    listenToKeys(this.#drag, { h: solve, ...Object.fromEntries(letterKeys) });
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
    return this.#brush ? null : { dragMs, swaps: this.#enemy.swap_limit };
  }

  /**
   * @param {string} board
   * @param {Stroke} [stroke] All that one paints is undone together.
   */
  #edit(board, stroke) {
    this.#boards.record(board, stroke);
    this.#draw();
  }

  #draw() {
    const { arena, grid } = this.#scene;
    this.#scene.skip();
    this.#drag.letGo();
    this.#guide.clear();
    grid.show(this.#board);
    arena.show(this.#enemy, this.#enemy.max_hp, t("practice.no_refills"));
    fill(arena.note, h("p", { class: "tip" }, t("practice.tip")));
    replaceAddress(this.#address());
  }

  #address() {
    return practiceAddress(this.#setup());
  }

  #position() {
    const { weak, resists, shield } = this.#enemy;
    return { board: this.#board, weak, resists, shield };
  }

  async #deal() {
    this.#edit(await randomBoard(this.#session));
  }

  /**
   * @param {number[]} cells
   * @param {string} letter
   * @param {Stroke} [stroke]
   */
  #paint(cells, letter, stroke) {
    const board = [...this.#board].map((orb, cell) => (cells.includes(cell) ? letter : orb));
    if (!letter || board.join("") === this.#board) return;
    this.#edit(board.join(""), stroke);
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
    // The next drag is meant to follow the path, and a brush would paint over it.
    this.#brush = "";
    this.#scene.status.querySelector("fieldset")?.replaceWith(this.#palette());
    return this.#guide.suggest(
      (length) => {
        replaceAddress(this.#address());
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
          this.#draw();
        }),
        segments(t("goal"), goals, this.#goal, (goal) => {
          this.#goal = goal;
          this.#draw();
        }),
        toggle(t("practice.timer"), this.#isTimed, (isTimed) => {
          this.#isTimed = isTimed;
        }),
      ],
    });
  }
}
