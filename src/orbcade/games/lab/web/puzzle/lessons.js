// The lessons. Each exercise is a practice puzzle, with words before it and after.

import { button, menu } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { replaceAddress } from "shell/history.js";
import { icon } from "shell/icons.js";
import { setSubtitle } from "shell/layout.js";
import { report } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { showResult } from "shell/result.js";
import { navigate } from "shell/router.js";
import { recall, remember } from "shell/screen-state.js";
import { chime } from "shell/sound.js";
import { t } from "shell/text.js";
import { resultIsDue } from "shell/waiting-result.js";
import { describePlacement } from "../wording.js";
import { buttonKeys, onKeys } from "../workspace/keys.js";
import { PuzzleBoard } from "./puzzle-board.js";

/** @import { GuideStep, LessonView } from "../protocol.js" */

/** @param {LessonView} lesson */
const isDone = ({ name }) => preference(`lab.lesson.${name}`, false);

/** @param {import("../types.js").LabScreen} screen */
export async function mount(screen) {
  const { session, query } = screen;
  const lessons = await session.tool("lessons");
  const puzzle = new PuzzleBoard(screen);
  const { workspace } = puzzle;
  /** @type {{name: string, number: number, id: string} | null} */
  const saved = recall("lesson");
  let lesson =
    lessons.find(({ name }) => name === (saved?.name ?? query.get("lesson"))) ??
    lessons.find((each) => !isDone(each)) ??
    lessons[0];
  let number = 0;

  /** @param {LessonView} chosen @param {string} [id] The exercise's game, if it is under way. */
  async function begin(chosen, exercise = 0, id = undefined) {
    [lesson, number] = [chosen, exercise];
    replaceAddress(`lab/lessons?lesson=${lesson.name}&exercise=${number + 1}`);
    const { settings } = lesson.exercises[number];
    const deal = () => session.practice(settings, "lesson", { passing: true });
    // The server keeps only the latest practice games.
    const game = await (id ? session.open(id, { passing: true }).catch(deal) : deal());
    remember("lesson", () => ({ name: chosen.name, number: exercise, id: game.id }));
    fillSide();
  }
  function goOn() {
    closeDialogs();
    if (number + 1 < lesson.exercises.length) return begin(lesson, number + 1);
    const following = lessons[lessons.indexOf(lesson) + 1];
    return following ? begin(following) : navigate("lab");
  }
  /** @param {LessonView} each */
  const entry = (each) => ({
    label: t(`lesson.${each.name}`),
    icon: badge(lessons.indexOf(each) + 1, isDone(each)),
    run: () => {
      closeDialogs();
      return begin(each);
    },
  });
  function lessonList() {
    const chapters = [...new Set(lessons.map(({ chapter }) => chapter))].flatMap((name) => [
      h("h3", { class: "soft" }, t(`chapter.${name}`)),
      menu(lessons.filter(({ chapter }) => chapter === name).map(entry)),
    ]);
    const list = h("div", { class: "lab-chapters" }, chapters);
    list.querySelectorAll("button")[lessons.indexOf(lesson)].ariaCurrent = "step";
    return list;
  }
  function fillSide() {
    fill(side, lessonList());
    showCurrent(side);
  }

  const side = h("div", { class: "lab-side" });
  const next = button({ label: t("next"), icon: "right", repeats: false, run: goOn });
  const list = button({
    label: t("lessons.contents"),
    icon: "book",
    run: () => showCurrent(openDialog({ title: t("section.lessons"), body: lessonList() }).element),
  });
  list.classList.add("lab-narrow");
  puzzle.tools.append(list, next);
  workspace.element.classList.add("wordy");
  workspace.element.append(side);
  onKeys(buttonKeys({ n: next }));
  onKeys(buttonKeys({ Enter: next, Space: next }), () => next.classList.contains("primary"));

  /** Between a press of Next and its answer, the game is still the exercise before. */
  const isOnBoard = () => session.state.settings.field === lesson.exercises[number].settings.field;
  // Not once the board is at rest, since Next may be pressed while the chain still pops.
  session.on("update", ({ outcome }) => {
    const isLast = number + 1 === lesson.exercises.length;
    if (outcome && isLast && isOnBoard()) prefer(`lab.lesson.${lesson.name}`, true).catch(report);
  });

  /** @param {boolean} isNews */
  function finishLesson(isNews) {
    fillSide();
    const following = lessons[lessons.indexOf(lesson) + 1];
    const endsChapter = following?.chapter !== lesson.chapter;
    /** @type {import("shell/controls.js").Action} */
    const puzzles = { label: t("lessons.onward"), icon: "star", to: "lab" };
    showResult({
      title: t(endsChapter ? `chapter.${lesson.chapter}.done` : "lesson.done"),
      fanfare: isNews ? "won" : null,
      above: h("p", {}, t(`lesson.${lesson.name}.${number + 1}.done`)),
      figures: [],
      actions: [
        { label: t(following ? "lesson.next" : "lessons.onward"), icon: "play", run: goOn },
        ...(following && endsChapter ? [puzzles] : []),
      ],
    });
  }

  puzzle.on("rest", ({ turn, isNews }) => {
    if (!isOnBoard()) return;
    const { view, outcome } = session.state;
    const [{ name, exercises }, key] = [lesson, `lesson.${lesson.name}.${number + 1}`];
    setSubtitle(`${t(`lesson.${name}`)} · ${number + 1}/${exercises.length}`);
    next.classList.toggle("primary", outcome !== null);
    if (outcome) {
      workspace.say(t(`${key}.done`), "good");
      const isDue = isNews || (!turn && resultIsDue());
      if (isDue && number + 1 === exercises.length) finishLesson(isNews);
      else if (isNews) for (const step of [2, 4, 7]) chime(step, step * 0.04);
    } else if (!view.can_place) workspace.say(t("lesson.missed"), "bad");
    else instruct(t(key), exercises[number].guide[view.placed]);
  });

  /** @param {string} task @param {GuideStep | undefined} guide */
  function instruct(task, guide) {
    const { field, pairs, placed } = session.state.view;
    if (!guide) return workspace.say(task);
    if (String(guide.field) !== String(field)) return workspace.say(t("lesson.strayed"));
    workspace.say(task, "", t("hint.place", { where: describePlacement(guide.placement) }));
    workspace.board.suggest(pairs[placed], guide.placement);
  }

  const linked = saved?.number ?? Number(query.get("exercise")) - 1;
  await begin(lesson, linked in lesson.exercises ? linked : 0, saved?.id);
  puzzle.restore();
}

/** @param {Element} list */
function showCurrent(list) {
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} number @param {boolean} done */
function badge(number, done) {
  if (!done) return h("span", { class: "lab-badge" }, number);
  const spoken = { role: "img", "aria-label": t("done") };
  return h("span", { class: "lab-badge done", ...spoken }, icon("check"));
}
