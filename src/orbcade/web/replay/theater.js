// A game's screen above a replay bar, for any recording.

import { fill, h, loadStyle } from "../dom.js";
import { replayBar } from "./bar.js";
import { Player } from "./player.js";

/**
 * @import { Recording } from "./reel.js"
 * @import { Screen } from "./screen.js"
 */

/**
 * Fill an element with a player that stands paused at the start.
 * @param {HTMLElement} host It must have a height.
 * @param {Recording} recording
 * @param {(root: HTMLElement) => Screen | Promise<Screen>} createScreen
 * @param {AbortSignal} [signal] Stops the player for good.
 */
export async function openTheater(host, recording, createScreen, signal) {
  await loadStyle("/shell/replay/replay.css");
  const root = h("div", { class: "replay-screen" });
  const theater = h("div", { class: "theater" }, root);
  fill(host, theater);
  const screen = await createScreen(root);
  const player = new Player(recording, screen);
  theater.append(replayBar(player, screen.actions ?? [], signal));
  signal?.addEventListener("abort", () => player.pause());
  await player.seek(0);
  return player;
}
