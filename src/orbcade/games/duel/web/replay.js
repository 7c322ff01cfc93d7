// A recorded duel in the replay viewer.

import { fill } from "shell/dom.js";
import { reviewAddress } from "shell/reviews.js";
import { navigate } from "shell/router.js";
import { t, useWords } from "shell/text.js";
import { Board } from "./board/board.js";
import { opponentName } from "./board/characters.js";
import { replayMarks } from "./review/marks.js";
import { isAlone, loadRules, traitsOf } from "./rules.js";

/**
 * @import { DuelView, GameTypes, SideView } from "./protocol.js"
 */

/** A chain on screen is opened from its start. @param {SideView} side @param {string} rules */
function labAddress({ field, colors, next, firing }, rules) {
  const columns = (firing?.landed ?? field).join(",");
  const pairs = (colors ? [colors, ...next] : next).join(",");
  return `lab/sim?${new URLSearchParams({ v: "1", rules, columns, pairs })}`;
}

/** The review of the round on screen. @param {string} id @param {DuelView} view */
function roundReviewAddress(id, { round, verdict, sides }) {
  const at = verdict?.at ?? Math.min(...sides.map(({ clock }) => clock));
  return `${reviewAddress("duel", id, round - 1)}&at=${at}`;
}

/**
 * The seats whose fields open in the Lab, with their buttons' labels. A bot is named if it plays
 * the whole match, and is not its own opponent.
 * @param {GameTypes["settings"]} settings
 * @returns {[label: string, seat: number][]}
 */
function fieldsOf(settings) {
  const { people, is_campaign } = traitsOf(settings);
  const { opponent, challenger } = settings;
  const bot = (/** @type {number} */ level) => t("study.bot", { name: opponentName(level) });
  if (isAlone(settings)) return [[t("study.only"), 0]];
  let [left, right] = [t("study.left"), t("study.right")];
  if (people.length === 1) {
    [left, right] = [is_campaign ? t("study.rival") : bot(opponent), t("study.own")];
  } else if (people.length === 0 && opponent !== challenger) {
    [left, right] = [bot(opponent), bot(challenger)];
  }
  return [
    [left, 1],
    [right, 0],
  ];
}

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export async function createRenderer(root, game) {
  await Promise.all([useWords("games/chains"), loadRules()]);
  const { id, settings, names, outcome } = game;
  /** @type {Board | null} */
  let board = null;
  /** @type {DuelView | null} */
  let shown = null;

  /** @param {DuelView} view */
  function boardFor(view) {
    shown = view;
    if (board?.level !== view.level) {
      board = new Board(settings, view, { seats: [], names });
      fill(root, board.element);
    }
    return board;
  }

  /** @type {import("shell/controls.js").Action[]} */
  const studies = fieldsOf(settings).map(([label, seat]) => ({
    label,
    icon: "flask",
    run: () => shown && navigate(labAddress(shown.sides[seat], settings.rules)),
  }));
  /** @type {import("shell/controls.js").Action} */
  const review = {
    label: t("review"),
    icon: "search",
    iconOnly: true,
    run: () => shown && navigate(roundReviewAddress(id, shown)),
  };
  return {
    show: (view) => boardFor(view).show(view),
    play: ({ view, events }) => boardFor(view).play(view, events),
    tick: (at) => board?.render(at),
    stopsAt: ({ events }) => events.some(({ type }) => type !== "ready"),
    actions: outcome ? [review, ...studies] : studies,
    marks: outcome ? replayMarks(id) : undefined,
  };
}
