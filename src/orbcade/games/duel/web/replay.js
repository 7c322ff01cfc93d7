// A recorded duel in the replay viewer.

import { fill } from "shell/dom.js";
import { navigate } from "shell/router.js";
import { t, useWords } from "shell/text.js";
import { Board } from "./board/board.js";

/**
 * @import { Field } from "games/chains/types.js"
 * @import { DuelView, GameTypes, SideView } from "./protocol.js"
 */

/**
 * A view holds the field as its chain will leave it, so a chain on screen is opened from its start.
 * @param {SideView} side @param {Field | undefined} landed The field as its last pair landed.
 */
function labAddress({ field, colors, next, firing }, landed) {
  const columns = (firing && landed ? landed : field).join(",");
  const pairs = (colors ? [colors, ...next] : next).join(",");
  return `lab/sim?${new URLSearchParams({ v: "1", columns, pairs })}`;
}

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export async function createRenderer(root, game) {
  await useWords("games/chains");
  const { settings } = game;
  /** @type {Board | null} */
  let board = null;
  /** @type {DuelView | null} */
  let shown = null;
  /** @type {Map<number, Field>} By seat, since the last jump. */
  const landed = new Map();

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
    show(view) {
      landed.clear();
      boardFor(view).show(view);
    },
    play({ view, events }) {
      for (const event of events) if (event.type === "lock") landed.set(event.seat, event.field);
      boardFor(view).play(view, events);
    },
    tick: (at) => board?.render(at),
    stopsAt: ({ events }) => events.some(({ type }) => type !== "ready"),
    actions: Object.entries(fields).map(([which, seat]) => ({
      label: t(`study.${which}`),
      icon: "flask",
      run: () => shown && navigate(labAddress(shown.sides[seat], landed.get(seat))),
    })),
  };
}
