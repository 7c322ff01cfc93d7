// A recorded duel in the shared replay player.

import { fill } from "/shell/dom.js";
import { t } from "/shell/text.js";
import { Board } from "./board/board.js";
import { settingsOf } from "./types.js";

/** @import { DuelEvent, DuelView, Side } from "./types.js" */

/** @param {Side} side */
function labLink({ field, colors, next }) {
  const pairs = (colors ? [colors, ...next] : next).join(",");
  return `/lab/sim?${new URLSearchParams({ v: "1", columns: field.join(","), pairs })}`;
}

/** @type {import("/shell/replay/screen.js").CreateScreen<DuelView, DuelEvent>} */
export function createScreen(root, game) {
  const settings = settingsOf(game);
  /** @type {Board | null} */
  let board = null;
  /** @type {DuelView | null} */
  let shown = null;

  /** @param {DuelView} view */
  function boardFor(view) {
    shown = view;
    if (board?.level !== view.level) {
      board = new Board(settings, view, { seats: [] });
      fill(root, board.element);
    }
    return board;
  }

  const isAlone =
    settings.mode === "solo" || (settings.mode === "practice" && !game.settings.rival_field);
  const fields = isAlone ? { only: 0 } : { left: 1, right: 0 };
  return {
    show: (view) => boardFor(view).show(view),
    play: ({ view, events }) => boardFor(view).play(view, events),
    tick: (at) => board?.render(at),
    stopsAt: ({ events }) => events.some(({ type }) => type !== "ready"),
    actions: Object.entries(fields).map(([which, seat]) => ({
      label: t(`study.${which}`),
      icon: "flask",
      run: () => shown && location.assign(labLink(shown.sides[seat])),
    })),
  };
}
