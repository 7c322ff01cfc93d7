// Achievements that a game has just earned. They wait for its result, so as not to give it away.

import { after, whileMounted } from "./lifetime.js";
import { transport } from "./transport.js";

/**
 * @import { GameSession } from "./game-session.js"
 * @import { Manifest, MilestoneStanding } from "./protocol.js"
 */

/** @type {{manifest: Manifest, reply: Promise<MilestoneStanding[]>}[]} */
const unshown = [];

/** @param {Manifest} manifest @param {GameSession<any>} session */
export function followAchievements(manifest, session) {
  /** A failure costs only the notice. @param {boolean} is_after_game */
  const claim = (is_after_game) =>
    transport.request("achievements", { game: manifest.name, is_after_game }).catch(() => []);
  let endedId = "";
  // What was earned before, as in an import, is claimed and not shown.
  session.next("snapshot").then(() => claim(false));
  session.on("snapshot", ({ outcome }) => outcome || showNewAchievements());
  session.on("update", ({ game_id, outcome }) => {
    // A hidden tab on the same game would take the notice from the one in use.
    if (!outcome || game_id === endedId || document.hidden) return;
    endedId = game_id;
    // After the game's own listeners, since what they store may count.
    queueMicrotask(() => unshown.push({ manifest, reply: claim(true) }));
  });
}

export function showNewAchievements() {
  after(0, async () => {
    for (const { manifest, reply } of unshown.splice(0)) {
      const earned = await whileMounted(reply);
      if (earned.length === 0) continue;
      // With the line dead it does not load, and the statistics show the achievement anyway.
      const notice = await whileMounted(import("./stats/achievement-notice.js").catch(() => null));
      await notice?.showNotice(manifest, earned);
    }
  });
}
