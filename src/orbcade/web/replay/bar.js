// The replay's controls. Space plays and pauses, the arrows step, and Home and End jump.

import { button, setEnabled } from "../controls.js";
import { keyIsForGame } from "../dialog.js";
import { fill, h } from "../dom.js";
import { formatClock, formatNumber } from "../format.js";
import { icon } from "../icons.js";
import { after, listen } from "../lifetime.js";
import { t } from "../text.js";
import { timelineMarks } from "./marks.js";

/**
 * @import { Action } from "../controls.js"
 * @import { Playback } from "./playback.js"
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SCRUB_MS = 100;

/**
 * @param {Playback} playback
 * @param {() => void} toggle
 * @param {AbortSignal} signal
 */
function listenForKeys(playback, toggle, signal) {
  /** @type {Record<string, () => unknown>} */
  const commands = {
    Space: toggle,
    ArrowLeft: () => playback.stepBack(),
    ArrowRight: () => playback.stepForward(),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.end),
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
    if (!keyIsForGame(event) || pressesButton || !(event.code in commands)) return;
    event.preventDefault();
    commands[event.code]();
  };
  listen("keydown", onKey, signal);
}

/** @param {Playback} playback */
function speedPicker(playback) {
  const choices = SPEEDS.map((speed) =>
    h("option", { value: speed, selected: speed === playback.speed }, `${formatNumber(speed)}×`),
  );
  const picker = h("select", { "aria-label": t("replay.speed") }, choices);
  picker.addEventListener("change", () => {
    playback.speed = Number(picker.value);
  });
  return picker;
}

/**
 * Its styles are in replay.css.
 * @param {Playback} playback
 * @param {Pick<import("./renderer.js").Renderer, "actions" | "marks">} renderer
 * @param {AbortSignal} signal Ends its listening for keys.
 */
export function replayBar(playback, { actions = [], marks }, signal) {
  const control = (/** @type {Action} */ action) => button({ iconOnly: true, ...action });
  const toggle = () => void (playback.playing ? playback.pause() : playback.play());
  const first = control({ label: t("replay.first"), icon: "first", run: () => playback.seek(0) });
  const back = control({ label: t("replay.back"), icon: "left", run: () => playback.stepBack() });
  const playPause = control({
    label: t("replay.play"),
    icon: "play",
    look: "primary",
    run: toggle,
  });
  const forward = control({
    label: t("replay.forward"),
    icon: "right",
    run: () => playback.stepForward(),
  });
  const step = playback.isTimed ? SCRUB_MS : 1;
  const scrubber = h("input", {
    type: "range",
    "aria-label": t("replay.position"),
    max: Math.ceil(playback.end / step) * step,
    step,
  });
  scrubber.addEventListener("input", () =>
    playback.seek(Math.min(scrubber.valueAsNumber, playback.end)),
  );
  scrubber.addEventListener("keydown", ({ code }) => code === "Space" && toggle());
  const readout = h("span", { class: "replay-readout soft" });

  function refresh() {
    const label = t(playback.playing ? "pause" : "replay.play");
    if (playPause.ariaLabel !== label) {
      playPause.ariaLabel = playPause.title = label;
      fill(playPause, icon(playback.playing ? "pause" : "play"));
    }
    const { now, end } = playback.clock;
    const place = t("replay.of", { now: formatClock(now), end: formatClock(end) });
    if (readout.textContent !== place) readout.textContent = scrubber.ariaValueText = place;
    scrubber.valueAsNumber = playback.place;
    for (const backward of [first, back]) setEnabled(backward, playback.place > 0);
    setEnabled(forward, playback.place < playback.end);
  }
  // While the thumb is held, it must not be pulled back to where the playback still is.
  playback.on("change", () => (scrubber.matches(":active") ? after(80, refresh) : refresh()));
  refresh();
  listenForKeys(playback, toggle, signal);

  const marked = marks && timelineMarks(marks, playback.end, signal);
  const track = h("div", { class: "replay-track" }, marked?.strip, scrubber);

  return h(
    "section",
    { class: "replay-bar", "aria-label": t("replay.controls") },
    h("div", { class: "replay-scrub" }, track, readout),
    h("div", { class: "replay-buttons" }, first, back, playPause, forward, speedPicker(playback)),
    actions.length > 0 && h("div", { class: "replay-actions" }, actions.map(button)),
    marked?.legend,
  );
}
