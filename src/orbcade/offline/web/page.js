// What the offline edition adds to the page, for as long as it is loaded.

import { currentRoute } from "shell/history.js";
import { followPreference } from "shell/preferences.js";
import { isGame, remount, routing } from "shell/router.js";
import { preloadStyle } from "shell/styles.js";
import { wordsOf } from "shell/text.js";
import { transport } from "shell/transport.js";
import { restartWhenPossible, showPhases, showStorageFaults } from "./banners.js";
import { keepLastScreen, showLastScreen } from "./last-screen.js";
import { writeNote } from "./site.js";
import { followStatus, isUnsaved, setStatus, status, statusEvents } from "./status.js";
import { keepCached } from "./updates.js";
import { followLanguage } from "./words.js";
import "./installing.js";

/** The page needs these before Python can tell it the rest. */
const EARLY_PREFERENCES = ["theme", "shapes", "language", "motion"];

export async function start() {
  const route = currentRoute();
  // The router loads the game only once Python runs. A failure is met again there, and shown.
  if (isGame(route)) preloadGame(route.name).catch(() => {});
  await Promise.all([followLanguage(), showLastScreen()]);
  showPhases();
  restartWhenPossible();
  showStorageFaults();
  keepLastScreen();
  routing.on("fetchFailed", () => {
    if (!isUnsaved()) setStatus("phase", { name: "failed", failure: "download" });
  });
  followStatus("cache", () => {
    document.documentElement.toggleAttribute("data-offline-ready", status.cache === "whole");
  });
  // Later than the first screen, which should have the network to itself.
  const hasStarted = () => ["running", "failed"].includes(status.phase.name);
  (hasStarted() ? Promise.resolve() : statusEvents.next("phase", hasStarted)).then(async () => {
    if (!("ready" in document.documentElement.dataset) && transport.connected) {
      await routing.next("mounted");
    }
    keepCached();
    noteEarlyPreferences();
  });
  // Another tab may have played meanwhile.
  transport.on("disconnect", () => transport.next("connect").then(remount));
  // Firefox asks the player, so this waits until there is a result worth keeping.
  transport.next("update", ({ outcome }) => outcome).then(() => navigator.storage?.persist?.());
}

/** @param {string} name */
function preloadGame(name) {
  const folder = `games/${name}`;
  return Promise.all([
    import("shell/game-screen.js"),
    import(`${folder}/view.js`),
    wordsOf(folder),
    preloadStyle(`${folder}/style.css`),
  ]);
}

function noteEarlyPreferences() {
  /** @type {Record<string, string>} */
  const texts = {};
  for (const name of EARLY_PREFERENCES) {
    followPreference(name, "", (value) => {
      if (value) texts[name] = JSON.stringify(value);
      else delete texts[name];
      writeNote("preferences", texts);
    });
  }
}
