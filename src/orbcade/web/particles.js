// Sparks and confetti, above everything. They take no input.

import { h } from "./dom.js";
import { addToBody } from "./lifetime.js";
import { animate, motionIsReduced } from "./motion.js";
import { raise } from "./overlay.js";
import { gamePiece } from "./pieces.js";

const CONFETTI_PIECES = 44;
const FLIGHT_SAMPLES = 12;

/**
 * @param {number} least
 * @param {number} most
 */
const between = (least, most) => least + Math.random() * (most - least);

/** @param {(layer: HTMLElement) => Promise<unknown>[]} launch */
async function onTopLayer(launch) {
  if (motionIsReduced()) return;
  const layer = h("div", { class: "confetti", "aria-hidden": true });
  const remove = addToBody(layer);
  raise(layer);
  await Promise.all(launch(layer));
  remove();
}

/**
 * Sparks that fly out from the middle of an element.
 * @param {Element} source
 * @param {string} color
 * @param {number} [count]
 */
export function sparks(source, color, count = 10) {
  const box = source.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const reach = Math.min(box.width, box.height);
  return onTopLayer((layer) =>
    Array.from({ length: count }, (_, index) => {
      const size = `${Math.max(4, reach * between(0.08, 0.18))}px`;
      const style = { width: size, height: size, background: color };
      const spark = layer.appendChild(h("span", { class: "spark", style }));
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const distance = reach * between(0.7, 1.5);
      const end = `${x + Math.cos(angle) * distance}px ${y + Math.sin(angle) * distance}px`;
      const flight = { translate: [`${x}px ${y}px`, end], scale: [1.4, 0] };
      return animate(spark, flight, { duration: between(450, 750), fill: "both" });
    }),
  );
}

/** Two fountains of the game's pieces from the bottom corners, for a win. */
export function celebrate() {
  const [width, height] = [innerWidth, innerHeight];
  return onTopLayer((layer) =>
    Array.from({ length: CONFETTI_PIECES }, (_, index) => {
      const piece = layer.appendChild(gamePiece(index));
      piece.style.setProperty("--orb-size", `${between(18, 38)}px`);
      const [from, direction] = Math.random() < 0.5 ? [-40, 1] : [width, -1];
      const [across, peak] = [between(0.15, 0.95) * width, between(0.5, 1.05) * height];
      const spin = between(-540, 540);
      const arc = Array.from({ length: FLIGHT_SAMPLES + 1 }, (_, sample) => {
        const time = sample / FLIGHT_SAMPLES;
        const y = height - 4 * peak * time * (1 - time);
        return {
          translate: `${from + direction * across * time}px ${y}px`,
          rotate: `${spin * time}deg`,
        };
      });
      const timing = { duration: between(1300, 2000), delay: between(0, 450), easing: "linear" };
      return animate(piece, arc, { ...timing, fill: "both" });
    }),
  );
}
