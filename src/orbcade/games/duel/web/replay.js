// A recorded duel in the replay viewer.

import { fill } from "shell/dom.js";
import { reviewAddress } from "shell/reviews.js";
import { navigate } from "shell/router.js";
import { t, useWords } from "shell/text.js";
import { Board } from "./board/board.js";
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
 * The seats whose fields open in the Lab, by what their buttons call them.
 * @param {GameTypes["settings"]} settings
 * @returns {Record<string, number>}
 */
function fieldsOf(settings) {
  if (isAlone(settings)) return { only: 0 };
  return traitsOf(settings).people.length === 1 ? { rival: 1, own: 0 } : { left: 1, right: 0 };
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
  const studies = Object.entries(fieldsOf(settings)).map(([which, seat]) => ({
    label: t(`study.${which}`),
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
