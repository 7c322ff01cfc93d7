// What the page says while Python loads or is in another tab, and when games cannot be stored.

import { reloadDocument } from "shell/address.js";
import { button } from "shell/controls.js";
import { closeDialogs } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { root } from "shell/layout.js";
import { shake } from "shell/motion.js";
import { announce } from "shell/notices.js";
import { orb } from "shell/orbs.js";
import { t } from "shell/text.js";
import { transport } from "shell/transport.js";
import { saveDatabase } from "./save-file.js";
import { followStatus, status, statusEvents } from "./status.js";
import { isServedFromCache, takeUpdate, wasUpdated } from "./updates.js";
import { say, wordChanges } from "./words.js";

/** @import { Failure } from "./workers/messages.js" */

const stopped = h("section", { class: "stopped notice-page", role: "alert" });

/** A new document, since the request that stopped Python would otherwise be sent again. */
async function tryAgain() {
  // The browser would show a page of its own, which does not come back by itself.
  if (!(navigator.onLine || isServedFromCache())) return void shake(stopped);
  // A newer version may mend the fault, but must not take over from a tab that is in a game.
  if (!isFailure("unsaved_elsewhere")) await takeUpdate();
  reloadDocument();
}

function playHere() {
  if (wasUpdated()) reloadDocument();
  else statusEvents.emit("restart", null);
}

/** @param {Failure} failure */
function isFailure(failure) {
  return status.phase.name === "failed" && status.phase.failure === failure;
}

/** A tab in front starts again by itself, once what stopped it has passed. */
export function restartWhenPossible() {
  addEventListener("online", () => !document.hidden && isFailure("download") && tryAgain());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && status.phase.name === "elsewhere") playHere();
  });
}

/** @param {Failure | "elsewhere"} reason */
function stopNotice(reason) {
  const [label, run] = reason === "elsewhere" ? ["play_here", playHere] : ["try_again", tryAgain];
  return [
    orb("white"),
    h("h2", {}, say(`stopped.${reason}`)),
    h("p", { class: "soft" }, say(`stopped.${reason}.detail`)),
    reason !== "unsupported" && button({ label: say(label), look: "primary", run }),
    reason === "crash" && button({ label: say("save_database"), run: () => saveDatabase() }),
  ];
}

export function showPhases() {
  const label = h("span");
  const bar = h("progress");
  const loading = h("label", { class: "loading" }, label, bar);
  document.body.append(loading, stopped);
  const show = () => {
    const { phase } = status;
    const reason =
      phase.name === "failed" ? phase.failure : phase.name === "elsewhere" && phase.name;
    loading.hidden = Boolean(reason) || phase.name === "running";
    stopped.hidden = !reason;
    for (const part of document.querySelectorAll("body > header, body > .coach"))
      part.toggleAttribute("inert", Boolean(reason));
    root.inert = Boolean(reason);
    fill(stopped, reason && stopNotice(reason));
    if (reason) closeDialogs();
    if (phase.name === "downloading") {
      bar.value = phase.loaded / phase.total;
      label.textContent = say("downloading", { percent: Math.floor(100 * bar.value) });
    } else {
      bar.removeAttribute("value");
      label.textContent = say("starting");
    }
  };
  wordChanges.on("change", show);
  followStatus("phase", show);
  // A screen's keys are heard on the window, which `inert` does not cover.
  const withholdKeys = (/** @type {Event} */ event) => stopped.hidden || event.stopPropagation();
  addEventListener("keydown", withholdKeys, true);
}

export function showStorageFaults() {
  const banner = h("aside", { class: "storage-banner" });
  document.body.append(banner);
  const dismiss = () => {
    banner.hidden = true;
  };
  const draw = () => {
    const { storage } = status;
    if (!storage) return;
    const save =
      storage === "damaged"
        ? { label: say("save_database"), run: () => saveDatabase({ damaged: true }) }
        : { label: t("stats.export"), run: () => transport.downloadExport() };
    fill(
      banner,
      h("p", {}, say(`storage.${storage}`)),
      button({ ...save, icon: "download", iconOnly: true, look: "quiet" }),
      button({ label: t("close"), icon: "close", iconOnly: true, look: "quiet", run: dismiss }),
    );
  };
  wordChanges.on("change", draw);
  followStatus("storage", () => {
    banner.hidden = !status.storage;
    if (status.storage) announce(say(`storage.${status.storage}`));
    draw();
  });
}
