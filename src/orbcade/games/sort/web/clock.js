// Time spent on a lesson or on the map is not time spent on the level.

import { report } from "shell/notices.js";

/** @import { SortSession } from "./level.js" */

/**
 * A daily's clock runs on, since it is ranked by time and its board shows behind a dialog.
 * @param {SortSession} session
 * @param {Promise<void>} closed Of the dialog.
 */
export async function pauseUntil(session, closed) {
  if (!session.isOpen || session.state.daily) return closed;
  // The session starts the clock by itself, as when the tab is shown again.
  const release = session.on("playing", () => session.pause());
  session.pause();
  await closed;
  release();
  const { outcome, daily } = session.state;
  if (!outcome && !daily && !document.hidden) session.resume().catch(report);
}
