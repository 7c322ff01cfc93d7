// The solver: describe a level from any other app, then step through its solution or play it.

import { button } from "shell/controls.js";
import { dialogIsOpen } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { chooseFile } from "shell/files.js";
import { scrollingPage, setSubtitle } from "shell/layout.js";
import { listen } from "shell/lifetime.js";
import { report } from "shell/notices.js";
import { recall, remember } from "shell/screen-state.js";
import { useStyle } from "shell/styles.js";
import { explain, t } from "shell/text.js";
import { formatLevel, HIDDEN } from "../level.js";
import { USUAL_SPARES } from "./contents.js";
import { hasRoom, withSeen } from "./draft.js";
import { Editor } from "./editor.js";
import { Walkthrough } from "./walkthrough.js";

/**
 * @import { SortScreen } from "../level.js"
 * @import { SolverAnswer } from "../protocol.js"
 * @import { Draft } from "./draft.js"
 * @import { Way } from "./walkthrough.js"
 */

/** @param {SortScreen} screen */
export async function mountSolver(screen) {
  await useStyle("games/sort/solver/solver.css");
  setSubtitle(t("solver"));
  new SolverPage(screen).begin();
}

class SolverPage {
  #column = scrollingPage();
  #screen;
  #editor;
  #intro;
  /** The level whose hidden balls the player was uncovering before going back to the editor. */
  #leftPartway = "";

  /** @param {SortScreen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#editor = new Editor(screen, () => this.#solve());
    const choose = async () => this.#open(await chooseFile("image/*"));
    this.#intro = h(
      "div",
      { class: "solver-intro" },
      h("p", { class: "soft solver-about" }, t("solver.about")),
      button({ label: t("picture.choose"), icon: "upload", run: choose }),
    );
    this.#column.classList.add("solver");
    this.#takePastesAndDrops();
  }

  begin() {
    const saved = recall("way");
    this.#edit();
    this.#editor.begin();
    if (saved) this.#walk(saved.way, saved.done);
  }

  /** Anywhere on the page. */
  #takePastesAndDrops() {
    /**
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    const take = (event, data) => {
      if (!data?.files.length) return;
      event.preventDefault();
      this.#open(data.files[0]).catch(report);
    };
    listen("paste", (event) => {
      if (dialogIsOpen()) return;
      const text = event.clipboardData?.getData("text/plain") ?? "";
      // A spreadsheet copies its cells both as text and as a picture.
      if (!text.includes("\t")) take(event, event.clipboardData);
      const isTaken = event.defaultPrevented || event.target instanceof HTMLTextAreaElement;
      if (!isTaken && text.trim() && this.#editor.element.isConnected) this.#editor.read(text);
    });
    listen("drop", (event) => take(event, event.dataTransfer));
    listen("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }

  /** @param {File | null} file */
  async #open(file) {
    if (!file) return;
    if (!this.#editor.element.isConnected) this.#edit();
    await this.#editor.open(file);
  }

  #edit() {
    fill(this.#column, this.#intro, this.#editor.element);
    remember("way", () => null);
  }

  /**
   * @param {Draft} level
   * @param {string[]} tubes
   */
  #ask({ capacity, pour = false }, tubes) {
    return this.#screen.session.tool("solve", { level: formatLevel(tubes), capacity, pour });
  }

  /** @param {Way} [before] The way that came to a dead end, if one did. */
  async #solve(before) {
    const editor = this.#editor;
    const level = await editor.finish();
    if (!level) return;
    editor.say(t("solver.working"));
    const answer = await this.#ask(level, level.tubes).catch((error) => {
      editor.say(explain(error), "warning");
    });
    if (!answer || editor.draft !== level) return;
    editor.say("");
    const isEdited = formatLevel(level.tubes) === this.#leftPartway;
    const restart = before ? "dead_end" : isEdited ? "edited" : undefined;
    if (leadsOn(answer)) this.#follow(answer, level.tubes, { before, restart });
    else this.#explain(level, answer);
  }

  /**
   * @param {Draft} level
   * @param {SolverAnswer} answer One with no moves to make.
   */
  #explain(level, { solvable, one_more_tube, positions }) {
    const editor = this.#editor;
    /** @param {number} count */
    const addTubes = (count) =>
      editor.canAddTubes(count) &&
      button({
        label: t("solver.add_tubes", { count }),
        icon: "plus",
        run: () => {
          editor.addTubes(count);
          return this.#solve();
        },
      });
    if (solvable) editor.say(t("solver.solved"));
    else if (!hasRoom(level)) editor.say(t("note.no_room"), "warning", addTubes(USUAL_SPARES));
    else if (solvable === null) {
      const isHiding = positions[0].join("").includes(HIDDEN);
      editor.say(t(isHiding ? "solver.out_of_reach" : "solver.undecided"), "warning");
    } else {
      const more = t(`solver.one_more.${one_more_tube ?? "unknown"}`);
      editor.say(`${t("solver.unsolvable")} ${more}`, "warning", one_more_tube && addTubes(1));
    }
  }

  /**
   * @param {SolverAnswer} answer
   * @param {string[]} asked The position that it answers.
   * @param {Pick<Way, "before" | "restart">} past
   */
  #follow(answer, asked, past) {
    const deduced = formatLevel(asked) !== formatLevel(answer.positions[0]);
    this.#learn(answer.positions[0]);
    const { draft: level, places } = this.#editor;
    this.#walk({ level, places, answer, deduced, ...past }, 0);
  }

  /**
   * The editor keeps the level's start, with every ball that has shown since.
   * @param {string[]} position
   */
  #learn(position) {
    const { tubes } = this.#editor.draft;
    const known = withSeen(tubes, position);
    if (formatLevel(known) !== formatLevel(tubes)) this.#editor.paint({ tubes: known });
  }

  /**
   * @param {string[]} position Just after a ball was uncovered.
   * @param {Way} before The way that led to it.
   */
  async #goOn(position, before) {
    const level = this.#editor.draft;
    const answer = await this.#ask(level, position);
    if (this.#editor.element.isConnected || this.#editor.draft !== level) return;
    this.#learn(position);
    if (leadsOn(answer) || answer.solvable) return this.#follow(answer, position, { before });
    this.#edit();
    await this.#solve(before);
  }

  /** @param {Way} way Its question is asked again, and what was learned since is forgotten. */
  #askAgain(way) {
    this.#editor.paint({ tubes: way.level.tubes });
    this.#walk(way, way.answer.moves.length);
  }

  /**
   * @param {Way} way
   * @param {number} done
   */
  #walk(way, done) {
    const walkthrough = new Walkthrough(way, {
      onEdit: () => {
        this.#leftPartway = way.before ? formatLevel(way.level.tubes) : "";
        this.#edit();
        this.#editor.focus();
      },
      onUncovered: (position) => this.#goOn(position, way),
      onAskAgain: (before) => this.#askAgain(before),
    });
    fill(this.#column, walkthrough.element);
    this.#screen.root.scrollTo(0, 0);
    walkthrough.begin(done);
    remember("way", () => ({ way, done: walkthrough.done }));
  }
}

/** @param {SolverAnswer} answer */
function leadsOn({ solvable, moves, uncovers }) {
  return solvable !== false && (moves.length > 0 || uncovers !== null);
}
