// Generated puzzles, rated ones, pasted ones and the daily.

import { button, menu, optionControl, setEnabled, toggle } from "shell/controls.js";
import { closeDialogs, confirmFirst, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatClock } from "shell/format.js";
import { icon } from "shell/icons.js";
import { isRated } from "shell/ladder/ladder.js";
import { setSubtitle } from "shell/layout.js";
import { every } from "shell/lifetime.js";
import { linkTo } from "shell/links.js";
import { report, toast } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { copyText } from "shell/share.js";
import { useStyle } from "shell/styles.js";
import { t } from "shell/text.js";
import { mistakesAction, otherSections } from "../navigation.js";
import { describeChain, describeGoal, describePuzzle, isOwnMistake } from "../wording.js";
import { buttonKeys, onKeys } from "../workspace/keys.js";
import { keyboardHelp } from "../workspace/workspace.js";
import { openDailies, reportLapsedDaily } from "./daily.js";
import { openLinkForm, playPastedLinks } from "./pasted.js";
import { PuzzleBoard } from "./puzzle-board.js";
import { isAtStake, openRating } from "./rated.js";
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
  await useStyle("shell/ladder/ladder.css");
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
  let wantsRated = Boolean(preference("lab.rated", false));
  const wanted = () => (wantsRated ? { rated: true } : { options: picked });
  async function dealNew() {
    const left = session.isOpen ? session.state : null;
    // The next rated puzzle comes only once this one has ended.
    if (wantsRated && left && isRated(left) && !left.outcome) return void (await askToResign());
    await workspace.sayUntil(t("puzzle.making"), session.deal(wanted()));
    if (left?.turn && !left.outcome && !left.practice) toast(t("puzzle.kept"));
  }
  /** Going back to a difficulty continues the puzzle that was left in it. */
  async function continueOrDeal() {
    if (wantsRated) return workspace.sayUntil(t("puzzle.making"), session.deal(wanted()));
    // A stored game may name no rules, so `where` cannot ask for them.
    const { rules, ...where } = picked;
    const begun = (await session.results({ where, result: "open" })).find(
      ({ daily, settings }) =>
        !daily && !settings.pasted && !settings.rated && settings.rules === rules,
    );
    await (begun ? session.open(begun.id) : dealNew());
  }
  function playRated() {
    wantsRated = true;
    prefer("lab.rated", true);
    closeDialogs();
    fillSide();
    return continueOrDeal();
  }
  const showRating = () =>
    openRating(session.isOpen && isAtStake(session.state) ? null : playRated);
  const askToResign = () =>
    confirmFirst(t("resign.title"), resignWarning(session.state), {
      label: t("resign"),
      look: "danger",
      run: () => session.move("resign"),
    });
  const resign = button({ label: t("resign"), icon: "flag", run: askToResign });
  const fresh = button({ label: t("new"), icon: "shuffle", run: dealNew });
  const side = h("div", { class: "lab-side stack" });
  setEnabled(resign, false);
  puzzle.tools.append(resign, fresh);
  workspace.pairsCard.after(triesAndClock(session));
  workspace.element.append(side);
  onKeys(buttonKeys({ n: fresh }));

  /** @param {() => unknown} [onPick] */
  const choices = (onPick) => {
    const controls = offered.map((option) =>
      optionControl(option, picked, () => {
        prefer(`lab.${option.name}`, picked[option.name]);
        onPick?.();
      }),
    );
    const unrated = h("div", { class: "stack", hidden: wantsRated }, controls);
    const choose = (/** @type {boolean} */ isOn) => {
      wantsRated = unrated.hidden = isOn;
      prefer("lab.rated", isOn);
      onPick?.();
    };
    return [toggle(t("option.rated"), wantsRated, choose, t("rated.note")), unrated];
  };
  /** @returns {import("shell/controls.js").Action[]} */
  const extras = () => [
    { label: t("ladder.own"), icon: "chart", run: showRating },
    { label: t("daily.name"), icon: "calendar", run: () => openDailies(session) },
    { label: t("pasted"), icon: "download", run: () => openLinkForm(session) },
    { label: t("copy.link"), icon: "link", run: () => copyText(linkTo("lab", session.state)) },
  ];
  const fillSide = () =>
    fill(
      side,
      choices(() => continueOrDeal().catch(report)),
      menu([...extras(), mistakesAction()]),
      keyboardHelp(),
    );
  fillSide();
  // The choices describe the puzzle in the workspace, which may have come from a link.
  session.on("snapshot", ({ settings, daily, practice }) => {
    if (daily || practice || settings.pasted) return;
    const rated = Boolean(settings.rated);
    /** @type {Settings} */
    const dealt = rated ? picked : { ...settings };
    const changed = Object.keys(picked).filter((name) => picked[name] !== dealt[name]);
    if (changed.length === 0 && rated === wantsRated) return;
    wantsRated = rated;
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
    // On a small phone, the section's name would push the puzzle's own out of sight.
    const isNamed = daily || isRated(session.state) || isOwnMistake(session.state.settings);
    const section = isNamed ? "" : `${t("section.puzzles")} · `;
    const title = section + describePuzzle(session.state);
    setSubtitle(practice ? t("tutorial") : title);
    setEnabled(fresh, !(practice && tutorial.running));
    setEnabled(resign, !outcome && !practice);
    fresh.classList.toggle("primary", outcome !== null && !practice);
    workspace.say(...commentOn(session, turn));
    if (outcome && !tutorial.running && (isNews || !turn))
      presentResult(screen, puzzle, isNews, { dealNew, playRated });
  });

  reportLapsedDaily(session);
  retryTutorialMisses(screen);
  playPastedLinks(screen);
  await workspace.sayUntil(t("puzzle.making"), screen.enter(wanted()));
  puzzle.restore();
  tutorial.offer(() => tutorialScript(puzzle, screen));
}

/**
 * @param {LabSession} session @param {PlacedEvent | null} turn
 * @returns {[text: string, mood?: "good" | "bad"]}
 */
function commentOn({ state }, turn) {
  const { view, outcome } = state;
  const chain = turn?.steps.length ? `${describeChain(turn)} ` : "";
  if (outcome?.result === "won") return [chain + t("puzzle.solved"), "good"];
  if (outcome) return [t("puzzle.resigned")];
  if (!view.can_place) return [chain + t("puzzle.missed"), "bad"];
  const count = view.pairs.length - view.placed;
  const stakes = isAtStake(state) && view.placed === 0 ? ` ${t("rated.first_try")}` : "";
  return [chain + t("puzzle.task", { goal: describeGoal(view.goal), count }) + stakes];
}

/** @param {LabSession["state"]} game */
function resignWarning(game) {
  if (isRated(game)) return t("rated.resign");
  const detail = t("resign.detail");
  return game.counted ? `${t("give_up.daily", { name: t("daily") })} ${detail}` : detail;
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
  return h("p", { class: "lab-card night lab-tries display" }, tries, time);
}
