// A pour: one glass tips over another, and its layers drain as the other's rise.

import { h } from "shell/dom.js";
import { animate } from "shell/motion.js";

export const POUR_MS = 680;
/** The parts of a pour between which the liquid runs. */
export const [FLOW_START, FLOW_END] = [0.3, 0.76];

const TILT_DEGREES = 62;
const OFFSETS = [0, FLOW_START, FLOW_END, 1];

/**
 * Layers grow one after another from the bottom, or shrink from the top.
 * @param {HTMLElement[]} layers Bottom first.
 * @param {"rise" | "drain"} way
 * @param {{delay: number, duration: number}} flow
 */
export function changeLevel(layers, way, { delay, duration }) {
  const each = duration / layers.length;
  const [inTurn, height] =
    way === "rise" ? [layers, ["0", "var(--ball)"]] : [layers.toReversed(), ["var(--ball)", "0"]];
  const changes = inTurn.map(async (layer, order) => {
    const timing = { duration: each, delay: delay + order * each, easing: "linear" };
    await animate(layer, { height }, { ...timing, fill: "backwards" });
    if (way === "drain") layer.remove();
  });
  return Promise.all(changes);
}

/**
 * @param {HTMLElement} glass The one that pours.
 * @param {HTMLElement} target The other glass.
 * @param {HTMLElement} layer The lowest that arrives, already in place.
 * @param {number} duration
 */
export async function tip(glass, target, layer, duration) {
  const held = glass.getBoundingClientRect();
  // Either glass may still be in the air from the pour before.
  for (const each of [glass, target]) {
    for (const motion of each.getAnimations({ subtree: true })) {
      if (motion.id === "tip") motion.cancel();
    }
  }
  glass.classList.remove("carried");
  glass.classList.add("tipping");
  glass.style.transform = "";
  const [rest, mouth] = [glass, target].map((each) => each.getBoundingClientRect());
  // It leans toward the middle of the screen, so that its foot stays in sight.
  const side = mouth.x + mouth.width / 2 < innerWidth / 2 ? -1 : 1;
  const [width, radians] = [rest.width, (TILT_DEGREES * Math.PI) / 180];
  const lipAbove = width * 0.45;
  const x = mouth.x - rest.x - (side * width * Math.cos(radians)) / 2;
  const y = mouth.y - rest.y - lipAbove - (width * Math.sin(radians)) / 2;
  const tipped = `translate(${x}px, ${y}px) rotate(${side * TILT_DEGREES}deg)`;
  const start = `translate(${held.x - rest.x}px, ${held.y - rest.y}px) rotate(0deg)`;
  const level = `skewY(${-side * TILT_DEGREES}deg)`;
  /**
   * @param {Element} element
   * @param {string[]} transform
   */
  const move = (element, transform) =>
    animate(
      element,
      { transform, offset: OFFSETS, easing: "ease-in-out" },
      { duration, easing: "linear", id: "tip" },
    );
  // Skewing the layers against the tilt keeps their surfaces level.
  for (const each of glass.querySelectorAll(".liquid > *")) {
    move(each, ["skewY(0deg)", level, level, "skewY(0deg)"]);
  }
  runStream(target, layer, lipAbove, duration);
  await move(glass, [start, tipped, tipped, "translate(0, 0) rotate(0deg)"]);
  if (!glass.getAnimations().some(({ id }) => id === "tip")) glass.classList.remove("tipping");
}

/**
 * @param {HTMLElement} target
 * @param {HTMLElement} layer
 * @param {number} lipAbove
 * @param {number} duration
 */
async function runStream(target, layer, lipAbove, duration) {
  const style = {
    top: `${-lipAbove}px`,
    "--height": layer.style.getPropertyValue("--height"),
    background: layer.style.getPropertyValue("--orb-base"),
  };
  const stream = h("span", { class: "stream", style });
  target.append(stream);
  const clipPath = ["inset(0 0 100%)", "inset(0)", "inset(0)", "inset(100% 0 0)"];
  await animate(
    stream,
    { clipPath, offset: [0, 0.15, 0.85, 1] },
    {
      delay: duration * (FLOW_START - 0.04),
      duration: duration * (FLOW_END - FLOW_START + 0.06),
      easing: "linear",
      fill: "backwards",
    },
  );
  stream.remove();
}
