// Generated puzzles, pasted ones and the daily.

import { button, menu, optionControl, setEnabled } from "shell/controls.js";
import { confirmFirst, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatClock } from "shell/format.js";
import { icon } from "shell/icons.js";
import { setSubtitle } from "shell/layout.js";
import { every } from "shell/lifetime.js";
import { linkTo } from "shell/links.js";
import { report, toast } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { copyText } from "shell/share.js";
import { t } from "shell/text.js";
import { otherSections } from "../navigation.js";
import { describeChain, describeGoal, describePuzzle } from "../wording.js";
import { buttonKeys, onKeys } from "../workspace/keys.js";
import { keyboardHelp } from "../workspace/workspace.js";
import { openDailies, reportLapsedDaily } from "./daily.js";
import { openLinkForm, playPastedLinks } from "./pasted.js";
import { PuzzleBoard } from "./puzzle-board.js";
import { presentResult } from "./result.js";
import { retryTutorialMisses, tutorialScript } from "./tutorial.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { PlacedEvent } from "../protocol.js"
 * @import { LabScreen, LabSession } from "../types.js"
 */

const CLOCK_TICK_MS = 250;

/** @param {LabScreen} screen */
export async function mount(screen) {
  const { session, manifest, tutorial } = screen;
  const puzzle = new PuzzleBoard(screen);
  const { workspace } = puzzle;
  const offered = manifest.options.filter((option) => "values" in option);
  /** @type {Settings} */
  const picked = Object.fromEntries(
    offered.map((option) => {
      const stored = preference(`lab.${option.name}`, option.default);
      return [option.name, option.values.includes(stored) ? stored : option.default];
    }),
  );
  async function dealNew() {
    const left = session.isOpen ? session.state : null;
    await workspace.sayUntil(t("puzzle.making"), session.deal({ options: picked }));
    if (left?.turn && !left.outcome && !left.practice) toast(t("puzzle.kept"));
  }
  /** Going back to a difficulty continues the puzzle that was left in it. */
  async function continueOrDeal() {
    // A stored game may name no rules, so `where` cannot ask for them.
    const { rules, ...where } = picked;
    const begun = (await session.results({ where, result: "open" })).find(
      ({ daily, settings }) =>
        !daily && !settings.pasted && (settings.rules ?? "standard") === rules,
    );
    await (begun ? session.open(begun.id) : dealNew());
  }
  const resign = button({
    label: t("resign"),
    icon: "flag",
    run: () =>
      confirmFirst(t("resign.title"), resignWarning(session.state), {
        label: t("resign"),
        look: "danger",
        run: () => session.move("resign"),
      }),
  });
  const fresh = button({ label: t("new"), icon: "shuffle", run: dealNew });
  const side = h("div", { class: "lab-side stack" });
  setEnabled(resign, false);
  puzzle.tools.append(resign, fresh);
  workspace.pairsCard.after(triesAndClock(session));
  workspace.element.append(side);
  onKeys(buttonKeys({ n: fresh }));

  /** @param {() => unknown} [onPick] */
  const choices = (onPick) =>
    offered.map((option) =>
      optionControl(option, picked, () => {
        prefer(`lab.${option.name}`, picked[option.name]);
        onPick?.();
      }),
    );
  /** @returns {import("shell/controls.js").Action[]} */
  const extras = () => [
    { label: t("daily.name"), icon: "calendar", run: () => openDailies(session) },
    { label: t("pasted"), icon: "download", run: () => openLinkForm(session) },
    { label: t("copy.link"), icon: "link", run: () => copyText(linkTo("lab", session.state)) },
  ];
  const fillSide = () =>
    fill(
      side,
      choices(() => continueOrDeal().catch(report)),
      menu(extras()),
      keyboardHelp(),
    );
  fillSide();
  // The choices describe the puzzle in the workspace, which may have come from a link.
  session.on("snapshot", ({ settings, daily, practice }) => {
    /** @type {Settings} */
    const dealt = { ...settings };
    const changed = Object.keys(picked).filter((name) => picked[name] !== dealt[name]);
    if (daily || practice || settings.pasted || changed.length === 0) return;
    for (const name of changed) picked[name] = dealt[name];
    fillSide();
  });
  screen.setMenu(() => {
    openDialog({
      title: t("modes"),
      body: [otherSections(""), ...choices(), menu(extras())],
      actions: [{ label: t("puzzle.new"), look: "primary", run: dealNew }],
    }).closed.then(fillSide);
  });

  puzzle.on("rest", ({ turn, isNews }) => {
    const { daily, practice, outcome } = session.state;
    const title = `${t(daily ? "daily" : "section.puzzles")} · ${describePuzzle(session.state)}`;
    setSubtitle(practice ? t("tutorial") : title);
    setEnabled(fresh, !(practice && tutorial.running));
    setEnabled(resign, !outcome && !practice);
    fresh.classList.toggle("primary", outcome !== null && !practice);
    workspace.say(...commentOn(session, turn));
    if (outcome && !tutorial.running && (isNews || !turn))
      presentResult(screen, puzzle, isNews, dealNew);
  });

  reportLapsedDaily(session);
  retryTutorialMisses(screen);
  playPastedLinks(screen);
  await workspace.sayUntil(t("puzzle.making"), screen.enter({ options: picked }));
  puzzle.restore();
  tutorial.offer(() => tutorialScript(puzzle, screen));
}

/**
 * @param {LabSession} session @param {PlacedEvent | null} turn
 * @returns {[text: string, mood?: "good" | "bad"]}
 */
function commentOn({ state: { view, outcome } }, turn) {
  const chain = turn?.steps.length ? `${describeChain(turn)} ` : "";
  if (outcome?.result === "won") return [chain + t("puzzle.solved"), "good"];
  if (outcome) return [t("puzzle.resigned")];
  if (!view.can_place) return [chain + t("puzzle.missed"), "bad"];
  const count = view.pairs.length - view.placed;
  return [chain + t("puzzle.task", { goal: describeGoal(view.goal), count })];
}

/** @param {{counted: boolean}} game */
function resignWarning({ counted }) {
  const detail = t("resign.detail");
  return counted ? `${t("give_up.daily", { name: t("daily") })} ${detail}` : detail;
}

/** @param {LabSession} session */
function triesAndClock(session) {
  const [tries, clock] = [h("span"), h("span", { role: "timer" })];
  const tick = () => {
    if (!session.isOpen) return;
    const { view, outcome } = session.state;
    const count = outcome ? outcome.measures.tries : view.try;
    const time = outcome ? outcome.measures.time_ms : session.now();
    const texts = [t("try", { count: count || 1 }), formatClock(time)];
    [tries, clock].forEach((part, index) => {
      if (part.textContent !== texts[index]) part.textContent = texts[index];
    });
  };
  every(CLOCK_TICK_MS, tick);
  session.on("snapshot", tick);
  session.on("update", tick);
  const time = h("span", { class: "soft" }, icon("clock"), clock);
  return h("p", { class: "lab-card lab-tries display" }, tries, time);
}
