// Chain Duel's screen.

import { h } from "shell/dom.js";
import { formatCategory } from "shell/format.js";
import { pollGamepads } from "shell/gamepads.js";
import { setSubtitle } from "shell/layout.js";
import { listen, onNextFrame, whileMounted } from "shell/lifetime.js";
import { dealInLink } from "shell/links.js";
import { addSettings } from "shell/settings.js";
import { useStyle } from "shell/styles.js";
import { t, useWords } from "shell/text.js";
import { OPPONENTS } from "./board/characters.js";
import { COMMANDS } from "./input/bindings.js";
import { listenToKeys, listenToPads } from "./input/devices.js";
import { keyTable } from "./input/key-labels.js";
import { controlSettings } from "./input/settings.js";
import { LiveBoard } from "./live-board.js";
import { openMenu, unfinishedIn } from "./overlays/menu.js";
import { PauseOverlay } from "./overlays/pause-overlay.js";
import { loadRules, takesDifficulty, traitsOf } from "./rules.js";
import { tutorialScript } from "./tutorial.js";

export { PIECES } from "games/chains/field/balls.js";

/**
 * @import { Listener } from "./input/devices.js"
 * @import { DuelScreen, DuelSession } from "./types.js"
 */

/** @param {DuelScreen} screen */
function showSubtitle({ session, manifest, tutorial }) {
  if (tutorial.running && session.state.practice) return setSubtitle(t("tutorial"));
  const { settings, view } = session.state;
  const names = manifest.grouped_by.filter(
    (name) =>
      (name !== "difficulty" || takesDifficulty(settings)) && (name !== "mode" || !settings.rated),
  );
  const category = formatCategory(settings, names);
  const stageLabel = t("stage", { level: view.level, levels: OPPONENTS.length });
  setSubtitle(traitsOf(settings).is_campaign ? `${stageLabel} · ${category}` : category);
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

/**
 * With no game to go back to, the screen opens on a campaign: one under way, before a new one.
 * @param {DuelScreen} screen
 */
async function enter(screen) {
  const { session, manifest, query } = screen;
  await screen.enter({ options: { mode: "campaign" } });
  const { turn, settings } = session.state;
  if (turn > 0 || !traitsOf(settings).is_campaign || session.resumedId) return;
  if (query.has("game") || dealInLink(manifest, query)) return;
  const underWay = await unfinishedIn(session, settings.mode);
  if (underWay) await session.open(underWay.id);
}

/** @param {DuelScreen} screen */
export async function mount(screen) {
  const { session, root } = screen;
  await Promise.all([useWords("games/chains"), useStyle("shell/ladder/ladder.css"), loadRules()]);
  if (screen.part === "review") {
    return (await whileMounted(import("./review/screen.js"))).mount(screen);
  }
  const host = h("div", { class: "duel-host" });
  const liveBoard = new LiveBoard(session, host);
  const overlay = new PauseOverlay(screen, liveBoard, () => screen.openMenu());
  root.append(host, overlay.element);
  session.on("snapshot", () => showSubtitle(screen));
  session.on("update", ({ events }) => events[0]?.type === "round" && showSubtitle(screen));
  await enter(screen);

  const listener = commandListener(session, liveBoard, overlay);
  listenToPads(listener, () => {
    const { room, seats, outcome } = session.state;
    return room ? seats.length > 0 && !outcome : !overlay.isShown;
  });
  listenToKeys(listener);
  const loseControls = () => {
    liveBoard.localSeats.releaseAll();
    overlay.pause();
  };
  listen("blur", loseControls);
  listen("gamepaddisconnected", loseControls);
  onNextFrame(function frame(wallTime) {
    onNextFrame(frame);
    pollGamepads();
    liveBoard.frame(wallTime);
    overlay.frame(wallTime);
  });

  addSettings(t("help.controls"), controlSettings);
  screen.addHelp(() => [keyTable(COMMANDS, true), h("p", { class: "soft" }, t("help.keys"))]);
  if (session.state.room) return;
  screen.setMenu(() => openMenu(session));
  screen.tutorial.offer(({ isResumed }) => tutorialScript(session, liveBoard, isResumed));
}
