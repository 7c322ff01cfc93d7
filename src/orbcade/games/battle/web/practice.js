// battle/practice: one board to paint, paste, drag and solve. It has no refills, and comes back
// after every try.

import { sharedUrl } from "shell/address.js";
import { button, segments, toggle } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { fill, h, setStyle } from "shell/dom.js";
import { EditHistory } from "shell/edit-history.js";
import { replaceAddress } from "shell/history.js";
import { setSubtitle } from "shell/layout.js";
import { announce, report, toast } from "shell/notices.js";
import { Problem } from "shell/problem.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { explain, t } from "shell/text.js";
import { Drag, moveText } from "./drag.js";
import { Guide } from "./guide.js";
import { listenToKeys } from "./keys.js";
import { ALL_LETTERS, hasOtherOrbs, orbName } from "./orbs.js";
import { Palette } from "./palette.js";
import { PasteDialog } from "./paste.js";
import { listenToPointer } from "./pointer.js";
import { artUrl } from "./portrait.js";
import { Scene } from "./scene.js";
import { GOALS, practiceAddress, readPracticeLink } from "./setup.js";
import { Stroke } from "./stroke.js";
import { narrate } from "./sum.js";

/**
 * @import { EnemyView, GameTools, ReadBoard, RuleNumbers } from "./protocol.js"
 * @import { Goal } from "./setup.js"
 * @import { BattleScreen, BattleSession } from "./types.js"
 *
 * @typedef {{
 *   board: string, enemy: EnemyView, goal: Goal, swaps?: number,
 *   brush?: string, isTimed?: boolean, isSolved?: boolean, hasAllBrushes?: boolean,
 *   linkPath?: number[] | null,
 * }} Setup What a link gives, and what else the screen is left with.
 *
 * @typedef {NonNullable<GameTools["deal"]["args"]["size"]>} SizeName
 */

/** @type {SizeName[]} */
const SIZES = ["5x4", "6x5", "6x6", "7x6"];
const RUN_SIZE = "6x6";
const DEMONSTRATED_SWAP_MS = 260;
const NO_DEFENSE = /** @type {const} */ ({ weak: "", resists: "", shield: 0 });

/** @param {BattleScreen} screen */
export async function mount(screen) {
  setSubtitle(t("practice"));
  const numbers = await screen.session.tool("numbers");
  new Practice(screen, numbers, recall("practice") ?? (await setupInLink(screen, numbers)));
}

/**
 * @param {BattleSession} session
 * @param {GameTools["deal"]["args"]} [kind]
 */
const randomBoard = (session, kind) => session.tool("deal", { ...kind, seed: `${Math.random()}` });

/**
 * Read any text as a board, and say what had to be guessed.
 * @param {BattleSession} session
 * @param {string} board
 * @returns {Promise<ReadBoard>}
 */
async function readBoard(session, board) {
  const read = await session.tool("read", { board });
  if (read.notes.length > 0) toast(read.notes.map((note) => explain(new Problem(note))).join(" "));
  return read;
}

/**
 * A path that cannot be dragged is reported, and the board opens without it.
 * @param {BattleSession} session
 * @param {string} board
 * @param {string} [path]
 */
async function readPath(session, board, path) {
  if (!path) return null;
  const resolved = await session.tool("resolve", { board, path }).catch(report);
  return resolved?.events.find((event) => event.type === "drag")?.path ?? null;
}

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
      const { board, path } = await readBoard(session, linked.board);
      return { ...linked, board, linkPath: path ?? (await readPath(session, board, linked.path)) };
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
  #palette;
  #goal;
  #isTimed;
  /** @type {number[] | null} A pasted link's own path, while it is drawn. */
  #linkPath = null;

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
    this.#palette = new Palette(setup, () => this.#drag.cancel());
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
    fill(status, this.#palette.element, this.#boards.undoButton, this.#boards.redoButton);
    element.classList.add("practice");
    element.append(h("div", { class: "toolbar tools" }, tools));
    root.append(element);
    this.#draw();
    this.#listenToBoard(() => tools[0].click());
    const paste = new PasteDialog({
      board: () => this.#board,
      read: async (text) => {
        const { board, path } = await readBoard(session, text);
        this.#edit(board);
        this.#showLinkPath(path);
      },
      link: () => sharedUrl(this.#address()),
    });

    remember("practice", () => this.#setup());
    if (setup.linkPath) this.#showLinkPath(setup.linkPath);
    else if (setup.isSolved) this.#solve().catch(report);
  }

  get #board() {
    return this.#boards.value;
  }

  /** @returns {Required<Setup>} */
  #setup() {
    return {
      board: this.#board,
      enemy: this.#enemy,
      brush: this.#palette.brush,
      goal: this.#goal,
      isTimed: this.#isTimed,
      swaps: this.#guide.swaps,
      isSolved: this.#guide.isShown,
      hasAllBrushes: this.#palette.hasAllBrushes,
      linkPath: this.#linkPath,
    };
  }

  /** @param {() => void} solve */
  #listenToBoard(solve) {
    this.#drag.on("drop", (dragged) => dragged.changed && this.#resolve(moveText(dragged)));
    // With a brush in hand no orb lifts, so Space and a screen reader's click paint.
    this.#drag.on("refused", (cell) => this.#paint([cell], this.#palette.brush));
    listenToPointer(this.#drag, (point) =>
      this.#palette.brush
        ? new Stroke(this.#scene.grid.size, point, (cells, stroke) =>
            this.#paint(cells, this.#palette.brush, stroke),
          )
        : null,
    );
    const letterKeys = ALL_LETTERS.map((letter) => [
      letter.toLowerCase(),
      (/** @type {number} */ cell) => this.#paint([cell], letter),
    ]);
    listenToKeys(this.#drag, { h: solve, ...Object.fromEntries(letterKeys) });
  }

  #limits() {
    this.#scene.skip();
    const dragMs = this.#isTimed ? this.#numbers.constants.DRAG_MS : 0;
    return this.#palette.brush ? null : { dragMs, swaps: this.#enemy.swap_limit };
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
    const { arena, grid, element } = this.#scene;
    this.#scene.skip();
    this.#drag.letGo();
    this.#guide.clear();
    this.#linkPath = null;
    grid.show(this.#board);
    this.#palette.offerFor(this.#board);
    setStyle(element, { "--aspect": grid.size.columns / grid.size.rows });
    const isCounted = hasOtherOrbs(this.#board);
    const enemy = isCounted ? { ...this.#enemy, ...NO_DEFENSE } : this.#enemy;
    arena.show(enemy, enemy.max_hp, t(isCounted ? "practice.no_damage" : "practice.no_refills"));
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

  /** @param {SizeName} [newSize] It comes with the colors of the game that is played on it. */
  async #deal(newSize) {
    const size = newSize ?? SIZES.find((name) => name === this.#scene.grid.size.name);
    const six_colors = newSize ? newSize !== RUN_SIZE : hasOtherOrbs(this.#board);
    this.#edit(await randomBoard(this.#session, { size, six_colors }));
  }

  /** @param {number[] | null} path */
  #showLinkPath(path) {
    if (!path || path.length < 2) return;
    this.#palette.putDown();
    this.#linkPath = path;
    replaceAddress(this.#address());
    this.#guide.show(path);
    const watch = button({
      label: t("hint.watch"),
      icon: "play",
      iconOnly: true,
      run: () => this.#demonstrate(path),
    });
    const length = h("small", {}, t("swaps", { count: path.length - 1 }));
    const caption = h("p", {}, h("b", {}, t("practice.link_path")), length);
    fill(this.#scene.arena.note, h("div", { class: "hint" }, caption, watch));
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

  /**
   * @param {string} path
   * @param {number[] | null} [offered] The path on show, which comes back with its buttons.
   */
  #resolve(path, offered = this.#linkPath) {
    const { grid, arena } = this.#scene;
    const buttons = arena.note.querySelector(".hint");
    const settle = () => {
      grid.show(this.#board);
      if (offered) this.#guide.show(offered);
    };
    const resolved = this.#session.tool("resolve", { ...this.#position(), path });
    const shown = resolved.then(({ events }) => {
      const count = events.filter(({ type }) => type === "pop").length;
      announce(narrate(events).join(" ") || t("combos", { count }));
      this.#scene.play(events, settle).then(() => {
        const { note } = arena;
        if (!note.hasChildNodes()) fill(note, h("p", {}, t("no_combo")));
        // Whatever cut the move short may have cleared the path, or offered another.
        if (buttons && this.#guide.isShown && !note.querySelector(".hint")) note.append(buttons);
      }, report);
    });
    return this.#drag.waitFor(shown.catch(report));
  }

  async #solve() {
    this.#drag.cancel();
    this.#scene.skip();
    // The next drag is meant to follow the path, and a brush would paint over it.
    this.#palette.putDown();
    const [board, linkPath] = [this.#board, this.#linkPath];
    this.#linkPath = null;
    const search = (/** @type {number} */ length) => {
      replaceAddress(this.#address());
      const swaps = Math.min(length, this.#enemy.swap_limit);
      return this.#session.tool("solve", { ...this.#position(), swaps, goal: this.#goal });
    };
    try {
      await this.#guide.suggest(search, { demonstrate: (path) => this.#demonstrate(path) });
    } catch (error) {
      if (board === this.#board) this.#showLinkPath(linkPath);
      throw error;
    }
  }

  /** @param {number[]} path */
  #demonstrate(path) {
    this.#drag.cancel();
    this.#scene.skip();
    this.#guide.clear();
    const times = path.slice(1).map((_, swap) => swap * DEMONSTRATED_SWAP_MS);
    return this.#resolve(moveText({ path, times, changed: true }), path);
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
    const sizes = SIZES.map((value) => ({ value, label: value.replace("x", " × ") }));
    const size = /** @type {SizeName} */ (this.#scene.grid.size.name);
    const goals = GOALS.map((value) => ({ value, label: t(`goal.${value}`) }));
    const brushes = toggle(t("practice.all_brushes"), this.#palette.hasAllBrushes, (hasAll) => {
      this.#palette.hasAllBrushes = hasAll;
      this.#palette.offerFor(this.#board);
    });
    const goal = segments(t("goal"), goals, this.#goal, (picked) => {
      this.#goal = picked;
      this.#draw();
    });
    // A board with other orbs has every brush already, and no damage to solve for.
    const hideIdleOptions = () => {
      brushes.hidden = goal.hidden = hasOtherOrbs(this.#board);
    };
    hideIdleOptions();
    openDialog({
      title: t("practice.options"),
      body: [
        segments(t("practice.size"), sizes, size, (picked) =>
          this.#deal(picked).then(hideIdleOptions, report),
        ),
        brushes,
        segments(t("numbers.enemy"), names, this.#enemy.kind, (picked) => {
          this.#enemy = all.find(({ kind }) => kind === picked) ?? this.#enemy;
          this.#draw();
        }),
        goal,
        toggle(t("practice.timer"), this.#isTimed, (isTimed) => {
          this.#isTimed = isTimed;
        }),
      ],
    });
  }
}
