// The home page's last section: whether the site works with no network, and where its games are.

import { button } from "shell/controls.js";
import { h, refill } from "shell/dom.js";
import { icon } from "shell/icons.js";
import { screenSignal } from "shell/lifetime.js";
import { onServer } from "shell/server-links.js";
import { t } from "shell/text.js";
import { transport } from "shell/transport.js";
import { installOffers, promptToInstall, wayToInstall } from "./installing.js";
import { followStatus, status } from "./status.js";
import { isServedFromCache, keepCached } from "./updates.js";
import { loadWords, say } from "./words.js";

/** @import { Action } from "shell/controls.js" */

function contents() {
  const [way, isWhole] = [wayToInstall(), status.cache === "whole"];
  /** @type {(Action | false)[]} */
  const actions = [
    way === "prompt" && { label: say("install"), icon: "plus", run: promptToInstall },
    transport.connected && {
      label: t("stats.export"),
      icon: "download",
      run: () => transport.downloadExport(),
    },
    ...onServer({ label: say("leaderboards"), icon: "trophy", to: "" }),
  ];
  return [
    h("h2", {}, say("device")),
    h("p", { class: "cache-state" }, isWhole && icon("check"), say(`cache.${status.cache}`)),
    h("p", { class: "soft" }, say(status.storage ? `storage.${status.storage}` : "storage.here")),
    way && way !== "prompt" && h("p", { class: "soft" }, say(`install.${way}`)),
    h(
      "div",
      { class: "row" },
      actions.map((action) => action && button(action)),
    ),
  ];
}

export async function deviceSection() {
  if (isServedFromCache()) keepCached();
  await loadWords();
  const section = h("section", { class: "home-section device-section" });
  const draw = () => refill(section, contents());
  followStatus("cache", draw, screenSignal());
  followStatus("storage", draw, screenSignal());
  transport.on("connect", draw, screenSignal());
  installOffers.on("change", draw, screenSignal());
  return section;
}
