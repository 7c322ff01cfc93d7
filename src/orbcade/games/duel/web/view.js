// Chain Duel's page.

import { h } from "/shell/dom.js";
import { formatCategory } from "/shell/format.js";
import { setSubtitle } from "/shell/layout.js";
import { playTheme } from "/shell/music.js";
import { addSettings } from "/shell/settings.js";
import { t, words } from "/shell/text.js";
import { OPPONENTS } from "./board/characters.js";
import { THEME } from "./board/sounds.js";
import { gamepadPoller, listenToKeys } from "./input/devices.js";
import { controlSettings } from "./input/settings.js";
import { LiveBoard } from "./live-board.js";
import { openMenu } from "./overlays/menu.js";
import { PauseOverlay } from "./overlays/pause-overlay.js";
import { tutorialScript } from "./tutorial.js";

/**
 * @import { GameScreen } from "/shell/game-screen.js"
 * @import { Listener } from "./input/devices.js"
 * @import { DuelEvent, DuelSession, DuelView } from "./types.js"
 */

let hasAddedSettings = false;

/** @param {GameScreen<DuelView, DuelEvent>} screen */
function showSubtitle({ session, manifest, tutorial }) {
  if (tutorial.running && session.state.practice) return setSubtitle(t("tutorial"));
  const { settings, view } = session.state;
  const category = formatCategory(settings, manifest.grouped_by);
  const stageLabel = t("stage", { level: view.level, levels: OPPONENTS.length });
  setSubtitle(settings.mode === "campaign" ? `${stageLabel} · ${category}` : category);
}

/** @param {DuelSession} session @param {LiveBoard} liveBoard @param {PauseOverlay} overlay @returns {Listener} */
function commandListener(session, liveBoard, overlay) {
  return {
    press(player, command, source) {
      const { playing, room } = session.state;
      if (!playing) {
        // Space may be the hard drop, and is left to press whichever button has the focus.
        if (room || command === "drop") return false;
        overlay.proceed(command === "pause");
      } else if (command !== "pause") liveBoard.localSeats.press(player, command, source);
      else if (!room) session.pause();
      return true;
    },
    hold(player, command, source) {
      if (command === "left" || command === "right" || command === "soft") {
        liveBoard.localSeats.press(player, command, source);
      }
      return session.state.playing;
    },
    release: (source) => liveBoard.localSeats.release(source),
  };
}

/** @param {GameScreen<DuelView, DuelEvent>} screen */
export async function mount(screen) {
  const { session, root } = screen;
  await words.load("/games/chains/text");
  const host = h("div", { class: "duel-host" });
  const liveBoard = new LiveBoard(session, host);
  const overlay = new PauseOverlay(screen, liveBoard, () => openMenu(session));
  root.append(host, overlay.element);
  session.on("snapshot", () => showSubtitle(screen));
  session.on("update", ({ events }) => events[0]?.type === "round" && showSubtitle(screen));
  await session.enter({ options: { mode: "campaign" } });

  const mounted = new AbortController();
  const listener = commandListener(session, liveBoard, overlay);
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
  if (session.state.room) return;
  screen.setMenu(() => openMenu(session));
  screen.tutorial.offer(() => tutorialScript(session, liveBoard));
}
