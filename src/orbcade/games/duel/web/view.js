// Chain Duel's page.

import { h } from "/shell/dom.js";
import { formatCategory } from "/shell/format.js";
import { setSubtitle } from "/shell/frame.js";
import { playTheme } from "/shell/music.js";
import { addSettings } from "/shell/settings.js";
import { t } from "/shell/text.js";
import { OPPONENTS } from "./board/characters.js";
import { THEME } from "./board/sounds.js";
import { gamepadPoller, listenToKeys } from "./input/devices.js";
import { controlSettings } from "./input/settings.js";
import { LiveBoard } from "./live-board.js";
import { openMenu } from "./overlays/menu.js";
import { PauseOverlay } from "./overlays/pause-overlay.js";
import { tutorialScript } from "./tutorial.js";

/**
 * @import { Stage } from "/shell/stage.js"
 * @import { Listener } from "./input/devices.js"
 * @import { DuelEvent, DuelTable, DuelView } from "./types.js"
 */

let hasAddedSettings = false;

/** @param {Stage<DuelView, DuelEvent>} stage */
function showSubtitle({ table, manifest, tutorial }) {
  if (tutorial.running && table.state.practice) return setSubtitle(t("tutorial"));
  const { settings, view } = table.state;
  const category = formatCategory(settings, manifest.grouped_by);
  const stage = t("stage", { level: view.level, levels: OPPONENTS.length });
  setSubtitle(settings.mode === "campaign" ? `${stage} · ${category}` : category);
}

/** @param {DuelTable} table @param {LiveBoard} liveBoard @param {PauseOverlay} overlay @returns {Listener} */
function commandListener(table, liveBoard, overlay) {
  return {
    press(player, command, source) {
      const { playing, room } = table.state;
      if (!playing) {
        // Space may be the hard drop, and is left to press whichever button has the focus.
        if (room || command === "drop") return false;
        overlay.proceed(command === "pause");
      } else if (command !== "pause") liveBoard.localSeats.press(player, command, source);
      else if (!room) table.pause();
      return true;
    },
    hold(player, command, source) {
      if (command === "left" || command === "right" || command === "soft") {
        liveBoard.localSeats.press(player, command, source);
      }
      return table.state.playing;
    },
    release: (source) => liveBoard.localSeats.release(source),
  };
}

/** @param {Stage<DuelView, DuelEvent>} stage */
export async function mount(stage) {
  const { table, root } = stage;
  const host = h("div", { class: "duel-host" });
  const liveBoard = new LiveBoard(table, host);
  const overlay = new PauseOverlay(stage, liveBoard, () => openMenu(table));
  root.append(host, overlay.element);
  table.on("snapshot", () => showSubtitle(stage));
  table.on("update", ({ events }) => events[0]?.type === "round" && showSubtitle(stage));
  await table.enter({ options: { mode: "campaign" } });

  const mounted = new AbortController();
  const listener = commandListener(table, liveBoard, overlay);
  const pollGamepads = gamepadPoller(listener);
  listenToKeys(listener, mounted.signal);
  const loseControls = () => {
    liveBoard.localSeats.releaseAll();
    overlay.pause();
  };
  for (const type of ["blur", "gamepaddisconnected"]) {
    addEventListener(type, loseControls, { signal: mounted.signal });
  }
  requestAnimationFrame(function frame(wallTime) {
    if (!host.isConnected) return mounted.abort();
    requestAnimationFrame(frame);
    pollGamepads();
    liveBoard.frame(wallTime);
    overlay.frame(wallTime);
  });

  if (!hasAddedSettings) addSettings(t("help.controls"), controlSettings);
  hasAddedSettings = true;
  playTheme(THEME);
  if (table.state.room) return;
  stage.setMenu(() => openMenu(table));
  stage.tutorial.offer(() => tutorialScript(table, liveBoard));
}
