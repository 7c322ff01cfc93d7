// A game's renderer above a replay bar, for any recording.

import { fill, h, loadStyle } from "../dom.js";
import { replayBar } from "./bar.js";
import { Playback } from "./playback.js";

/**
 * @import { Recording } from "./frame-cache.js"
 * @import { Renderer } from "./renderer.js"
 */

/**
 * Fill an element with a playback that stands paused at the start.
 * @param {HTMLElement} host It must have a height.
 * @param {Recording} recording
 * @param {(root: HTMLElement) => Renderer | Promise<Renderer>} createRenderer
 * @param {AbortSignal} [signal] Stops the playback for good.
 */
export async function openViewer(host, recording, createRenderer, signal) {
  await loadStyle("/shell/replay/replay.css");
  const root = h("div", { class: "replay-board" });
  const viewer = h("div", { class: "replay-viewer" }, root);
  fill(host, viewer);
  const renderer = await createRenderer(root);
  const playback = new Playback(recording, renderer);
  viewer.append(replayBar(playback, renderer.actions ?? [], signal));
  signal?.addEventListener("abort", () => playback.pause());
  await playback.seek(0);
  return playback;
}
