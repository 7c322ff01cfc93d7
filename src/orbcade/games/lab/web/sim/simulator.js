// lab/sim: paint a field or place pairs with no clock. The address always links to the position.

import { sharedUrl } from "shell/address.js";
import { button, menu, setEnabled } from "shell/controls.js";
import { dialogIsOpen, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { currentRoute, replaceAddress, visit } from "shell/history.js";
import { setSubtitle } from "shell/layout.js";
import { listen } from "shell/lifetime.js";
import { shake } from "shell/motion.js";
import { report, toast } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { navigate } from "shell/router.js";
import { recall, remember } from "shell/screen-state.js";
import { cues } from "shell/sound.js";
import { explain, t } from "shell/text.js";
import { sectionTabs } from "../navigation.js";
import { describeChain, describePair, withRules } from "../wording.js";
import { buttonKeys, onHistoryKeys, onKeys } from "../workspace/keys.js";
import { PairControls } from "../workspace/pair-controls.js";
import { keyboardHelp, Workspace } from "../workspace/workspace.js";
import { analysisActions } from "./analysis.js";
import { Brush } from "./brush.js";
import { Drafts } from "./drafts.js";
import { openImport, openLinks, openSetup } from "./forms.js";
import { addressWith, asLink, pairsToOffer, simulatorAddress } from "./position.js";
import { PositionHistory } from "./position-history.js";
import { openSavedPositions } from "./saved-positions.js";

/**
 * @import { Action } from "shell/controls.js"
 * @import { ChainView, JudgedTurn } from "../protocol.js"
 * @import { LabScreen } from "../types.js"
 */

const PAIRS_SHOWN = 6;
const LAST_POSITION = "lab.position";

export class Simulator {
  workspace = new Workspace();
  pairControls = new PairControls(this.workspace.board);
  drafts = new Drafts();
  #brush = new Brush(this.workspace.board);
  #undo = button({ label: t("undo"), icon: "undo", run: () => this.positions.undo() });
  #redo = button({ label: t("redo"), icon: "redo", run: () => this.positions.redo() });
  #paint = button({
    label: t("paint"),
    icon: "pencil",
    run: () => this.setPainting(!this.#brush.isActive),
  });
  #morePairs = button({
    label: t("sim.more_pairs"),
    run: () =>
      this.open(
        asLink(
          simulatorAddress({ rules: this.positions.position.rules, start: this.positions.field }),
        ),
      ),
  });
  #asPuzzle = button({ label: t("sim.as_puzzle"), run: () => this.#playAsPuzzle() });
  #isLookingBack = false;
  /** @type {ChainView | null} One that the field pops as it stands, or that was found in it. */
  #chain = null;

  /** @param {LabScreen} screen */
  constructor({ root, session }) {
    this.session = session;
    this.positions = new PositionHistory(session);
    const { workspace, pairControls, positions } = this;
    this.#build();
    root.append(workspace.element);
    pairControls.onDrop = (placement) =>
      positions.place(placement).catch((error) => this.#refuse(error));
    pairControls.onTouch = () => {
      const wasAway = this.#isLookingBack && pairControls.isActive;
      if (wasAway) this.rest();
      return !wasAway;
    };
    this.#brush.onStroke = (field) => positions.repaint(field);
    workspace.stepList.onVisit = (text) => {
      this.#isLookingBack = true;
      workspace.say(text);
    };
    positions.on("change", (turn) => {
      prefer(LAST_POSITION, asLink(positions.address)).catch(report);
      this.#chain = null;
      this.#follow(turn);
    });
    const [undo, redo] = [() => positions.undo(), () => positions.redo()];
    onKeys({ u: undo, Backspace: undo, y: redo, ...buttonKeys({ p: this.#paint }) });
    onHistoryKeys({ undo, redo });
    listen("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (text && !dialogIsOpen())
        this.open(text).catch((error) => openImport(this, text, explain(error)));
    });
  }

  /** @param {string} text A link, or a field in the game's notation. */
  async open(text) {
    const { first_overflow: pair, notes } = await this.positions.open(text);
    this.drafts.discard("setup");
    const remarks = [
      ...notes.map((code) => t(`note.${code}`)),
      pair && t("import.row_13", { pair }),
    ];
    if (remarks.some(Boolean)) toast(remarks.filter(Boolean).join(" "));
  }

  /** All that `restore` needs, as JSON data. */
  get state() {
    return {
      positions: this.positions.packed,
      aim: this.pairControls.placement,
      isPainting: this.#brush.isActive,
      paint: this.#brush.paint,
      chain: this.#chain,
      drafts: this.drafts.state,
      steps: this.#isLookingBack ? this.workspace.stepList.place : null,
    };
  }

  /** @param {Simulator["state"]} state */
  restore({ positions, aim, isPainting, paint, chain, drafts, steps }) {
    this.#chain = chain;
    this.drafts.state = drafts;
    this.positions.restore(positions);
    this.pairControls.placement = aim;
    this.#brush.choosePaint(paint);
    this.setPainting(isPainting);
    this.#follow(null);
    if (steps) this.workspace.stepList.returnTo(steps);
    const forms = { setup: openSetup, import: openImport, saved: openSavedPositions };
    if (drafts.open) forms[drafts.open](this);
  }

  /** List a chain's steps until the position changes. @param {ChainView} chain */
  listChain(chain) {
    this.#chain = chain;
    this.rest();
  }

  openSetup() {
    openSetup(this);
  }

  /** @param {boolean} isPainting */
  setPainting(isPainting) {
    [this.#brush.isActive, this.pairControls.isActive] = [isPainting, !isPainting];
    [this.#brush.element.hidden, this.pairControls.element.hidden] = [!isPainting, isPainting];
    this.#paint.ariaPressed = String(isPainting);
    this.workspace.element.classList.toggle("painting", isPainting);
    this.rest();
  }

  /** Show the position as it stands. */
  rest() {
    const { workspace, positions } = this;
    const { turns, at } = positions.position;
    const turn = turns[at - 1] ?? null;
    this.#isLookingBack = false;
    workspace.board.show(positions.field);
    if (this.#chain) workspace.stepList.show(this.#chain);
    else workspace.stepList.show(turn, turn?.steps.length);
    const popping = String(this.#chain?.field) === String(positions.field) && this.#chain;
    if (popping) workspace.stepList.ring();
    this.pairControls.draw();
    this.#brush.drawCursor();
    if (popping) return workspace.say(`${t("sim.pops")} ${describeChain(popping)}`);
    const [pair] = positions.pairsLeft;
    const chain = turn?.steps.length ? `${describeChain(turn)} ` : "";
    if (turn?.meets_goal) workspace.say(chain + t("sim.goal_met"), "good");
    else
      workspace.say(
        chain || this.#prompt(),
        "",
        pair && this.pairControls.isActive ? describePair(pair) : "",
      );
  }

  #prompt() {
    const { turns, at } = this.positions.position;
    if (this.#brush.isActive) return t("sim.painting");
    if (at < turns.length) return t("sim.line", { at, count: turns.length });
    return t(this.positions.pairsLeft.length > 0 ? "sim.placing" : "sim.no_pairs");
  }

  /** @param {JudgedTurn | null} turn */
  async #follow(turn) {
    const { workspace, positions } = this;
    const { position, pairsLeft, address } = positions;
    replaceAddress(address);
    setEnabled(this.#undo, positions.canUndo);
    setEnabled(this.#redo, positions.canRedo);
    this.#morePairs.hidden = pairsLeft.length > 0;
    this.#asPuzzle.hidden = !position.goal || position.pairs.length === 0;
    setSubtitle(withRules(t("section.sim"), position.rules));
    workspace.setRules(position.rules);
    workspace.showGoal(position.goal);
    workspace.showPairs(pairsLeft.slice(0, PAIRS_SHOWN), 0);
    this.pairControls.hold(pairsLeft[0] ?? null);
    this.#isLookingBack = false;
    if (turn && !(await workspace.play(turn))) return;
    if (position !== positions.position) return;
    this.rest();
    if (turn?.meets_goal) cues.win();
    if (position.at === 0 && !this.#chain) await this.#noticePops();
  }

  /** A painted or pasted field may pop as it stands. */
  async #noticePops() {
    const { workspace, positions } = this;
    const { position, field } = positions;
    const chain = await this.session.tool("look", positions.fieldArgs);
    if (position !== positions.position || this.#chain || !chain.steps.length) return;
    this.#chain = chain;
    // The board may be in the middle of the next stroke.
    if (field === workspace.board.field) this.rest();
  }

  /** From the start of the line, whose placements may be the answer. */
  #playAsPuzzle() {
    const first = { ...this.positions.position, turns: [], at: 0 };
    const puzzle = asLink(simulatorAddress({ ...first, seed: "", pairs: pairsToOffer(first) }));
    navigate(`lab?${new URLSearchParams({ puzzle })}`);
  }

  /** @param {unknown} error */
  #refuse(error) {
    shake(this.workspace.board.view.element);
    cues.refuse();
    this.pairControls.draw();
    report(error);
  }

  #build() {
    const { workspace, positions } = this;
    const asks = analysisActions(this);
    /** @type {Action[]} */
    const files = [
      { label: t("setup"), icon: "shuffle", run: () => this.openSetup() },
      { label: t("import"), icon: "download", run: () => openImport(this) },
      { label: t("export"), icon: "share", run: () => openLinks(this) },
      { label: t("saved"), icon: "star", run: () => openSavedPositions(this) },
      {
        label: t("sim.clear"),
        icon: "trash",
        run: () => positions.repaint(positions.field.map(() => "")),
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
    workspace.pairsCard.append(this.#morePairs, this.#asPuzzle);
    workspace.element.classList.add("simulator");
    workspace.element.prepend(sectionTabs("sim"));
    workspace.element.append(
      this.pairControls.element,
      this.#brush.element,
      h("div", { class: "toolbar lab-tools" }, tools),
      h("div", { class: "lab-side stack" }, menu(asks), menu(files), keyboardHelp()),
    );
  }
}

/**
 * Where there is no room for a menu beside the field, this button opens it.
 * @param {string} label @param {import("shell/icons.js").IconName} icon @param {Action[]} actions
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

/** @param {Simulator} simulator */
async function followLink(simulator) {
  const { query, fragment } = currentRoute();
  query.delete("lang");
  const blank = asLink(addressWith({}));
  const openLast = () =>
    simulator.open(preference(LAST_POSITION, blank)).catch(() => simulator.open(blank));
  if (String(query) === "") return openLast();
  const typed = sharedUrl(visit.address);
  try {
    // The browser takes garbage that was typed as # for the start of a fragment.
    await simulator.open(asLink(`lab/sim?${query}${fragment && `#${fragment}`}`));
  } catch (error) {
    // Neither the link nor the position that it would have replaced is lost.
    await openLast();
    openImport(simulator, typed, explain(error));
  }
}

/** @param {LabScreen} screen */
export async function mount(screen) {
  setSubtitle(t("section.sim"));
  const simulator = new Simulator(screen);
  const saved = recall("simulator");
  // A tab that was open before an upgrade may hold positions with no rules.
  if (saved?.positions.entries[0]?.rules) simulator.restore(saved);
  else await followLink(simulator);
  remember("simulator", () => simulator.state);
}
