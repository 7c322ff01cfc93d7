// The lessons. Each exercise is a practice puzzle, with words before it and after.

import { button, menu } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { replaceAddress } from "shell/history.js";
import { icon } from "shell/icons.js";
import { setSubtitle } from "shell/layout.js";
import { prefer, preference } from "shell/preferences.js";
import { showResult } from "shell/result.js";
import { navigate } from "shell/router.js";
import { recall, remember } from "shell/screen-state.js";
import { chime } from "shell/sound.js";
import { t } from "shell/text.js";
import { describePlacement } from "../wording.js";
import { onKeys } from "../workspace/keys.js";
import { PuzzleBoard } from "./puzzle-board.js";

/** @import { LessonView } from "../protocol.js" */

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
    fill(side, lessonList());
  }
  function goOn() {
    closeDialogs();
    if (number + 1 < lesson.exercises.length) return begin(lesson, number + 1);
    const following = lessons[lessons.indexOf(lesson) + 1];
    return following ? begin(following) : navigate("lab");
  }
  function lessonList() {
    const list = menu(
      lessons.map((each, index) => ({
        label: t(`lesson.${each.name}`),
        icon: badge(index + 1, isDone(each)),
        run: () => {
          closeDialogs();
          return begin(each);
        },
      })),
    );
    list.querySelectorAll("button")[lessons.indexOf(lesson)].ariaCurrent = "step";
    return list;
  }

  const side = h("div", { class: "lab-side" });
  const next = button({ label: t("next"), icon: "right", run: goOn });
  const list = button({
    label: t("lessons.contents"),
    icon: "book",
    run: () => openDialog({ title: t("section.lessons"), body: lessonList() }),
  });
  list.classList.add("lab-narrow");
  puzzle.tools.append(list, next);
  workspace.element.classList.add("wordy");
  workspace.element.append(side);
  onKeys({ KeyN: () => next.click() });
  /** @param {KeyboardEvent} event */
  const pressNext = (event) => event.repeat || next.click();
  onKeys({ Enter: pressNext, Space: pressNext }, () => next.classList.contains("primary"));

  function finishLesson() {
    prefer(`lab.lesson.${lesson.name}`, true);
    fill(side, lessonList());
    const isLast = lesson === lessons.at(-1);
    showResult({
      title: t(isLast ? "lessons.done" : "lesson.done"),
      fanfare: "won",
      above: h("p", {}, t(`lesson.${lesson.name}.${number + 1}.done`)),
      figures: [],
      actions: [{ label: t(isLast ? "lessons.onward" : "lesson.next"), icon: "play", run: goOn }],
    });
  }

  puzzle.on("rest", ({ isNews }) => {
    const { view, outcome } = session.state;
    const [{ name, exercises }, key] = [lesson, `lesson.${lesson.name}.${number + 1}`];
    setSubtitle(`${t(`lesson.${name}`)} · ${number + 1}/${exercises.length}`);
    next.classList.toggle("primary", outcome !== null);
    if (outcome) {
      workspace.say(t(`${key}.done`), "good");
      if (isNews && number + 1 === exercises.length) finishLesson();
      else if (isNews) for (const step of [2, 4, 7]) chime(step, step * 0.04);
    } else if (!view.can_place) workspace.say(t("lesson.missed"), "bad");
    else {
      const guide = exercises[number].guide[view.placed];
      workspace.say(t(key), "", guide && t("hint.place", { where: describePlacement(guide) }));
      if (guide) workspace.board.suggest(view.pairs[view.placed], guide);
    }
  });
  const linked = saved?.number ?? Number(query.get("exercise")) - 1;
  await begin(lesson, linked in lesson.exercises ? linked : 0, saved?.id);
  puzzle.restore();
}

/** @param {number} number @param {boolean} done */
function badge(number, done) {
  if (!done) return h("span", { class: "lab-badge" }, number);
  const spoken = { role: "img", "aria-label": t("done") };
  return h("span", { class: "lab-badge done", ...spoken }, icon("check"));
}
