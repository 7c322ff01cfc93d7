// "Try it from here" opens a practice game, which keeps a way back to its review.

import { readTabStorage, writeTabStorage } from "shell/tab-storage.js";
import { t } from "shell/text.js";

const STORAGE_NAME = "duel.retry";

/** @param {import("shell/boot.js").Settings} retry The game's options. @param {string} address */
export function rememberReview({ queue }, address) {
  writeTabStorage(STORAGE_NAME, `${queue} ${address}`);
}

/**
 * A game is known by its pairs, which "Play again" keeps.
 * @param {import("../protocol.js").GameSettings} settings
 * @returns {import("shell/controls.js").Action | null}
 */
export function backToReview(settings) {
  const [queue, to] = readTabStorage(STORAGE_NAME)?.split(" ") ?? [];
  return to && queue === settings.queue ? { label: t("review.back"), to } : null;
}
