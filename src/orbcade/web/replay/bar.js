// A player's controls. Space plays and pauses, the arrows step, and Home and End jump.

import { button, setEnabled } from "../controls.js";
import { keyIsForGame } from "../dialog.js";
import { fill, h } from "../dom.js";
import { formatClock, formatNumber } from "../format.js";
import { icon } from "../icons.js";
import { t } from "../text.js";

/**
 * @import { Action } from "../controls.js"
 * @import { Player } from "./player.js"
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SCRUB_MS = 100;

/**
 * @param {Player} player
 * @param {() => void} toggle
 * @param {AbortSignal} [signal]
 */
function listenForKeys(player, toggle, signal) {
  /** @type {Record<string, () => unknown>} */
  const commands = {
    Space: toggle,
    ArrowLeft: () => player.stepBack(),
    ArrowRight: () => player.stepForward(),
    Home: () => player.seek(0),
    End: () => player.seek(player.end),
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
    if (!keyIsForGame(event) || pressesButton || !(event.code in commands)) return;
    event.preventDefault();
    commands[event.code]();
  };
  addEventListener("keydown", onKey, { signal });
}

/** @param {Player} player */
function speedPicker(player) {
  const choices = SPEEDS.map((speed) =>
    h("option", { value: speed, selected: speed === player.speed }, `${formatNumber(speed)}×`),
  );
  const picker = h("select", { "aria-label": t("replay.speed") }, choices);
  picker.addEventListener("change", () => {
    player.speed = Number(picker.value);
  });
  return picker;
}

/**
 * Its styles are in replay.css.
 * @param {Player} player
 * @param {Action[]} actions Further buttons.
 * @param {AbortSignal} [signal] Ends its listening for keys.
 */
export function replayBar(player, actions, signal) {
  const control = (/** @type {Action} */ action) => button({ iconOnly: true, ...action });
  const toggle = () => void (player.playing ? player.pause() : player.play());
  const first = control({ label: t("replay.first"), icon: "first", run: () => player.seek(0) });
  const back = control({ label: t("replay.back"), icon: "left", run: () => player.stepBack() });
  const playPause = control({
    label: t("replay.play"),
    icon: "play",
    look: "primary",
    run: toggle,
  });
  const forward = control({
    label: t("replay.forward"),
    icon: "right",
    run: () => player.stepForward(),
  });
  const step = player.isTimed ? SCRUB_MS : 1;
  const scrubber = h("input", {
    type: "range",
    "aria-label": t("replay.position"),
    max: Math.ceil(player.end / step) * step,
    step,
  });
  scrubber.addEventListener("input", () =>
    player.seek(Math.min(scrubber.valueAsNumber, player.end)),
  );
  scrubber.addEventListener("keydown", ({ code }) => code === "Space" && toggle());
  const readout = h("span", { class: "replay-readout soft" });

  function refresh() {
    const label = t(player.playing ? "pause" : "replay.play");
    if (playPause.ariaLabel !== label) {
      playPause.ariaLabel = playPause.title = label;
      fill(playPause, icon(player.playing ? "pause" : "play"));
    }
    const { now, end } = player.clock;
    const place = t("replay.of", { now: formatClock(now), end: formatClock(end) });
    if (readout.textContent !== place) readout.textContent = scrubber.ariaValueText = place;
    scrubber.valueAsNumber = player.place;
    for (const backward of [first, back]) setEnabled(backward, player.place > 0);
    setEnabled(forward, player.place < player.end);
  }
  // While the thumb is held, it must not be pulled back to where the player still is.
  player.on("change", () => (scrubber.matches(":active") ? setTimeout(refresh, 80) : refresh()));
  refresh();
  listenForKeys(player, toggle, signal);

  return h(
    "section",
    { class: "replay-bar", "aria-label": t("replay.controls") },
    h("div", { class: "replay-scrub" }, scrubber, readout),
    h("div", { class: "replay-buttons" }, first, back, playPause, forward, speedPicker(player)),
    actions.length > 0 && h("div", { class: "replay-actions" }, actions.map(button)),
  );
}
