// Animation that honors reduced motion. Nothing here holds up input.

import { whileMounted } from "./lifetime.js";
import { preference, preferenceChanges } from "./preferences.js";

export const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.2, 1)";
export const EASE_SPRING = "cubic-bezier(0.3, 1.6, 0.5, 1)";

const systemSetting = matchMedia("(prefers-reduced-motion: reduce)");

export function motionIsReduced() {
  return document.documentElement.dataset.motion === "reduced";
}

function applyMotionSetting() {
  const setting = preference("motion", "auto");
  const isReduced = setting === "auto" ? systemSetting.matches : setting === "reduced";
  document.documentElement.dataset.motion = isReduced ? "reduced" : "full";
}

applyMotionSetting();
systemSetting.addEventListener("change", applyMotionSetting);
preferenceChanges.on("motion", applyMotionSetting);

/**
 * Resolves when the animation finishes or is cancelled. With reduced motion it takes no time.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} timing
 */
export async function animate(element, keyframes, timing) {
  const asked = typeof timing === "number" ? { duration: timing } : timing;
  const instant = motionIsReduced() ? { duration: 0, delay: 0, iterations: 1 } : {};
  const animation = element.animate(keyframes, { easing: EASE_OUT, ...asked, ...instant });
  await whileMounted(animation.finished.catch(() => {}));
}

/**
 * The answer to a refused move. With reduced motion it dims once instead.
 * @param {Element} element
 */
export function shake(element) {
  if (motionIsReduced()) element.animate({ opacity: [1, 0.45, 1] }, 360);
  else element.animate({ translate: ["0", "-7px", "6px", "-4px", "2px", "0"] }, 320);
}

/**
 * Draw the eye to something that changed.
 * @param {Element} element
 */
export function bump(element) {
  return animate(element, { scale: [1.3, 1] }, { duration: 320, easing: EASE_SPRING });
}
