// Orb Battle in the replay viewer.

import { fill } from "shell/dom.js";
import { whileMounted } from "shell/lifetime.js";
import { recall } from "shell/screen-state.js";
import { t } from "shell/text.js";
import { Scene } from "./scene.js";

/** @import { GameEvent, GameTypes } from "./protocol.js" */

/** @param {{events: GameEvent[]}} frame */
const isDrag = ({ events }) => events[0]?.type === "drag";

/** @type {import("shell/replay/renderer.js").CreateRenderer<GameTypes>} */
export function createRenderer(root, { id, outcome }) {
  const scene = new Scene();
  root.append(scene.element);
  /** @param {import("./review.js").Place} [at] */
  const review = async (at) => (await whileMounted(import("./review.js"))).openReview(id, at);
  const left = recall("review");
  if (left?.id === id) review(left);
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
    actions: outcome ? [{ label: t("review"), icon: "search", run: () => review() }] : [],
  };
}
