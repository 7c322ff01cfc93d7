// /lab/sim: paint a field or place pairs with no clock. The address always links to the position.

import { button, menu, setEnabled } from "/shell/controls.js";
import { dialogIsOpen, openDialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { setSubtitle } from "/shell/layout.js";
import { shake } from "/shell/motion.js";
import { report, toast } from "/shell/notices.js";
import { prefer, preference } from "/shell/preferences.js";
import { cues } from "/shell/sound.js";
import { explain, t } from "/shell/text.js";
import { Bench, deskControls } from "../bench/bench.js";
import { Hand } from "../bench/hand.js";
import { onKeys } from "../bench/keys.js";
import { placeTabs } from "../places.js";
import { describeChain, describePair } from "../wording.js";
import { Brush } from "./brush.js";
import { openImport, openLinks, openSetup } from "./forms.js";
import { Notebook } from "./notebook.js";
import { linkWith, spellField } from "./position.js";
import { questions } from "./questions.js";
import { openShelf } from "./shelf.js";

/**
 * @import { Action } from "/shell/controls.js"
 * @import { JudgedTurn, LabScreen } from "../types.js"
 */

const PAIRS_SHOWN = 6;
const LAST_POSITION = "lab.position";

export class Simulator {
  bench = new Bench();
  hand = new Hand(this.bench.board);
  #brush = new Brush(this.bench.board);
  #undo = button({ label: t("undo"), icon: "undo", run: () => this.notebook.undo() });
  #redo = button({ label: t("redo"), icon: "redo", run: () => this.notebook.redo() });
  #paint = button({
    label: t("paint"),
    icon: "pencil",
    run: () => this.setPainting(!this.#brush.isActive),
  });
  #morePairs = button({
    label: t("sim.more_pairs"),
    run: () => this.open(spellField(this.notebook.field)),
  });
  #isLookingBack = false;

  /** @param {LabScreen} screen */
  constructor({ root, session }) {
    this.session = session;
    this.notebook = new Notebook(session);
    const { bench, hand, notebook } = this;
    this.#build();
    root.append(bench.element);
    hand.onDrop = (placement) => notebook.place(placement).catch((error) => this.#refuse(error));
    hand.onTouch = () => {
      const wasAway = this.#isLookingBack && hand.isActive;
      if (wasAway) this.rest();
      return !wasAway;
    };
    this.#brush.onStroke = (field) => notebook.repaint(field);
    bench.ledger.onVisit = (text) => {
      this.#isLookingBack = true;
      bench.say(text);
    };
    notebook.on("change", (turn) => this.#follow(turn));
    const clicks = { KeyU: this.#undo, Backspace: this.#undo, KeyY: this.#redo, KeyP: this.#paint };
    onKeys(Object.fromEntries(Object.entries(clicks).map(([key, to]) => [key, () => to.click()])));
    addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (text && !dialogIsOpen())
        this.open(text).catch((error) => openImport(this, text, explain(error)));
    });
  }

  /** @param {string} text A link, or a field in the game's notation. */
  async open(text) {
    const pair = await this.notebook.open(text);
    if (pair) toast(t("import.row_13", { pair }));
  }

  openSetup() {
    openSetup(this);
  }

  /** @param {boolean} isPainting */
  setPainting(isPainting) {
    [this.#brush.isActive, this.hand.isActive] = [isPainting, !isPainting];
    [this.#brush.element.hidden, this.hand.element.hidden] = [!isPainting, isPainting];
    this.#paint.ariaPressed = String(isPainting);
    this.bench.element.classList.toggle("painting", isPainting);
    this.rest();
  }

  /** Show the position as it stands. */
  rest() {
    const { bench, notebook } = this;
    const { turns, at } = notebook.position;
    const turn = turns[at - 1] ?? null;
    this.#isLookingBack = false;
    bench.board.show(notebook.field);
    bench.ledger.show(turn, turn?.steps.length);
    this.hand.draw();
    this.#brush.drawCursor();
    const [pair] = notebook.pairsLeft;
    const chain = turn?.steps.length ? `${describeChain(turn)} ` : "";
    if (turn?.meets_goal) bench.say(chain + t("sim.goal_met"), "good");
    else
      bench.say(chain || this.#prompt(), "", pair && this.hand.isActive ? describePair(pair) : "");
  }

  #prompt() {
    const { turns, at } = this.notebook.position;
    if (this.#brush.isActive) return t("sim.painting");
    if (at < turns.length) return t("sim.line", { at, count: turns.length });
    return t(this.notebook.pairsLeft.length > 0 ? "sim.placing" : "sim.no_pairs");
  }

  /** @param {JudgedTurn | null} turn */
  async #follow(turn) {
    const { bench, notebook } = this;
    const { position, pairsLeft, link } = notebook;
    history.replaceState(null, "", link);
    prefer(LAST_POSITION, link).catch(report);
    setEnabled(this.#undo, notebook.canUndo);
    setEnabled(this.#redo, notebook.canRedo);
    this.#morePairs.hidden = pairsLeft.length > 0;
    bench.showGoal(position.goal);
    bench.showPairs(pairsLeft.slice(0, PAIRS_SHOWN), 0);
    this.hand.hold(pairsLeft[0] ?? null);
    this.#isLookingBack = false;
    if (turn && !(await bench.play(turn))) return;
    if (position !== notebook.position) return;
    this.rest();
    if (turn?.meets_goal) cues.win();
    if (position.at === 0) await this.#noticePops();
  }

  /** A painted or pasted field may pop as it stands. */
  async #noticePops() {
    const { bench, notebook } = this;
    const { position, field } = notebook;
    const chain = await notebook.ask("look");
    if (position !== notebook.position || field !== bench.board.field || !chain.steps.length)
      return;
    bench.ledger.show(chain);
    bench.ledger.ring();
    this.#brush.drawCursor();
    bench.say(`${t("sim.pops")} ${describeChain(chain)}`);
  }

  /** @param {unknown} error */
  #refuse(error) {
    shake(this.bench.board.view.element);
    cues.refuse();
    this.hand.draw();
    report(error);
  }

  #build() {
    const { bench, notebook } = this;
    const asks = questions(this);
    /** @type {Action[]} */
    const files = [
      { label: t("setup"), icon: "shuffle", run: () => this.openSetup() },
      { label: t("import"), icon: "download", run: () => openImport(this) },
      { label: t("export"), icon: "share", run: () => openLinks(this) },
      { label: t("saved"), icon: "star", run: () => openShelf(this) },
      {
        label: t("sim.clear"),
        icon: "trash",
        run: () => notebook.repaint(notebook.field.map(() => "")),
      },
    ];
    const tools = [
      this.#undo,
      this.#redo,
      this.#paint,
      menuButton(t("ask"), "search", asks),
      menuButton(t("sim.position"), "flask", files),
    ];
    this.#brush.element.hidden = true;
    this.#paint.ariaPressed = "false";
    bench.pairsCard.append(this.#morePairs);
    bench.element.classList.add("simulator");
    bench.element.prepend(placeTabs("sim"));
    bench.element.append(
      this.hand.element,
      this.#brush.element,
      h("div", { class: "toolbar lab-tools" }, tools),
      h("div", { class: "lab-side stack" }, menu(asks), menu(files), deskControls()),
    );
  }
}

/**
 * Where there is no room for a menu beside the field, this button opens it.
 * @param {string} label @param {import("/shell/icons.js").IconName} icon @param {Action[]} actions
 */
function menuButton(label, icon, actions) {
  const open = () => {
    const closing = actions.map((action) => {
      const run = () => {
        dialog.close();
        return action.run?.();
      };
      return { ...action, run };
    });
    const dialog = openDialog({ title: label, body: menu(closing) });
  };
  const element = button({ label, icon, run: open });
  element.classList.add("lab-narrow");
  return element;
}

/** @param {LabScreen} screen */
export async function mount(screen) {
  setSubtitle(t("place.sim"));
  const simulator = new Simulator(screen);
  const query = new URLSearchParams(location.search);
  query.delete("lang");
  const blank = linkWith({});
  const openLast = () =>
    simulator.open(preference(LAST_POSITION, blank)).catch(() => simulator.open(blank));
  if (query.size === 0) return openLast();
  const link = location.href;
  try {
    // The browser takes garbage that was typed as # for the start of a fragment.
    await simulator.open(`/lab/sim?${query}${location.hash}`);
  } catch (error) {
    // Neither the link nor the position that it would have replaced is lost.
    await openLast();
    openImport(simulator, link, explain(error));
  }
}
