// Orb Battle in the shared replay player.

import { fill } from "/shell/dom.js";
import { t } from "/shell/text.js";
import { Scene } from "./scene.js";

/** @import { BattleEvent, View } from "./types.js" */

/** @param {{events: BattleEvent[]}} frame */
const isDrag = ({ events }) => events[0]?.type === "drag";

/** @type {import("/shell/replay/renderer.js").CreateRenderer<View, BattleEvent>} */
export function createRenderer(root, { id, outcome }) {
  const scene = new Scene();
  root.append(scene.element);
  const review = async () => (await import("./review.js")).openReview(id);
  return {
    show(view) {
      scene.show(view);
      fill(scene.arena.note);
    },
    play(frame, speed) {
      if (!isDrag(frame)) return scene.showScore(frame.view);
      return scene.play(frame.events, () => scene.show(frame.view), speed);
    },
    stopsAt: isDrag,
    actions: outcome ? [{ label: t("review"), icon: "search", run: review }] : [],
  };
}
