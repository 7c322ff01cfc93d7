// A game's board above a replay bar, for any recording.

import { fill, h } from "../dom.js";
import { screenSignal } from "../lifetime.js";
import { motionIsReduced } from "../motion.js";
import { recall, remember } from "../screen-state.js";
import { useStyle } from "../styles.js";
import { replayBar } from "./bar.js";
import { Playback } from "./playback.js";

/**
 * @import { Recording } from "./frame-cache.js"
 * @import { Renderer } from "./renderer.js"
 */

/**
 * Fill an element with the recording, from the start or from where the screen left it.
 * @param {HTMLElement} host It must have a height.
 * @param {Recording} recording
 * @param {(root: HTMLElement) => Renderer | Promise<Renderer>} createRenderer
 * @param {AbortSignal} [signal] One from `scopedController`, to end it before the screen.
 */
export async function openViewer(host, recording, createRenderer, signal = screenSignal()) {
  await useStyle("shell/replay/replay.css");
  if (signal.aborted) return;
  const root = h("div", { class: "replay-board" });
  const viewer = h("div", { class: "replay-viewer" }, root);
  fill(host, viewer);
  const renderer = await createRenderer(root);
  if (signal.aborted) return;
  const playback = new Playback(recording, renderer);
  const saved = recall("playback");
  const { start } = recording;
  const fresh = { place: start ?? 0, speed: 1, playing: start === undefined && !motionIsReduced() };
  const isResumed = saved?.id === recording.id && (start === undefined || saved.start === start);
  const { place, speed, playing } = isResumed ? saved : fresh;
  playback.speed = speed;
  viewer.append(replayBar(playback, renderer, signal));
  signal.addEventListener("abort", () => playback.pause());
  await playback.seek(Math.min(place, playback.end));
  if (signal.aborted) return;
  const read = () => ({
    id: recording.id,
    start,
    place: playback.place,
    speed: playback.speed,
    playing: playback.playing,
  });
  // A replay that was watched to its end starts over when it is opened anew.
  remember("playback", read, () => start === undefined && playback.place < playback.end);
  if (playing) playback.play();
}
