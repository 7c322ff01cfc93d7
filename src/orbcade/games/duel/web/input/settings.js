// The Controls section of Settings.

import { button, segments, slider } from "shell/controls.js";
import { dialogs } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { listenToGamepads } from "shell/gamepads.js";
import { scopedController, screenSignal } from "shell/lifetime.js";
import { announce, toast } from "shell/notices.js";
import { prefer, preference, preferenceChanges } from "shell/preferences.js";
import { t } from "shell/text.js";
import {
  BINDINGS_PREFERENCE,
  bind,
  COMMANDS,
  describeCode,
  layoutOf,
  repeatMs,
  resetBindings,
  useOf,
} from "./bindings.js";
import { THUMBS_PREFERENCE } from "./touch.js";

/** @import { Command, Device } from "./bindings.js" */

/**
 * The next key or gamepad button: "" to unbind, or null if the player cancels.
 * @param {Device} device @param {HTMLElement} slot
 * @returns {Promise<string | null>}
 */
function nextCode(device, slot) {
  const listening = scopedController();
  const { signal } = listening;
  return new Promise((resolve) => {
    /** @param {string | null} code */
    const finish = (code) => {
      listening.abort();
      resolve(code);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.code === "Tab") return;
      event.preventDefault();
      if (event.code === "Escape") finish(null);
      else if (event.code === "Backspace" || event.code === "Delete") finish("");
      else if (device !== "keys" || event.repeat) return;
      else if (event.ctrlKey || event.altKey || event.metaKey) toast(t("bind.reserved"));
      else finish(event.code);
    };
    slot.addEventListener("keydown", onKey, { signal });
    slot.addEventListener("blur", () => finish(null), { signal });
    dialogs.on("close", () => finish(null), signal);
    /** Any button cancels the wait for a key. @param {number} _pad @param {string} code */
    const press = (_pad, code) => {
      finish(device === "pads" ? code : null);
      return true;
    };
    listenToGamepads({ press }, signal);
  });
}

/**
 * Bind, and say so if that takes the code from another command, which may be out of sight.
 * @param {{device: Device, player: number}} shown
 * @param {Command} command @param {number} slot @param {string} code
 */
function rebind({ device, player }, command, slot, code) {
  const use = useOf(device, player, code);
  bind(device, player, command, slot, code);
  if (!use || (use.player === player && use.command === command)) return;
  const loss = {
    code: describeCode(device, code),
    command: t(`command.${use.command}`),
    player: t("player", { number: use.player + 1 }),
  };
  toast(t("bind.taken", loss));
}

function bindingTable() {
  /** @type {{device: Device, player: number}} */
  const shown = { device: "keys", player: 0 };
  /** @param {Command} command @param {number} slot */
  const slotButton = (command, slot) => {
    const element = h("button", { type: "button", class: "button", "data-command": command });
    const refresh = () => {
      const code = layoutOf(shown.device, shown.player)[command][slot];
      const name = code ? describeCode(shown.device, code) : "";
      element.textContent = name;
      element.ariaLabel = `${t(`command.${command}`)}: ${name || t("bind.none")}`;
      element.ariaPressed = null;
    };
    element.addEventListener("click", async () => {
      if (element.ariaPressed) return;
      element.focus();
      element.ariaPressed = "true";
      element.textContent = "…";
      announce(t("bind.listening"));
      const code = await nextCode(shown.device, element);
      if (code !== null) rebind(shown, command, slot, code);
      refreshAll();
    });
    return { element, refresh };
  };
  const rows = COMMANDS.map((command) => ({
    command,
    slots: [0, 1].map((slot) => slotButton(command, slot)),
  }));
  const refreshAll = () => {
    for (const { refresh } of rows.flatMap(({ slots }) => slots)) refresh();
  };
  /** @param {Partial<typeof shown>} change */
  const show = (change) => {
    Object.assign(shown, change);
    refreshAll();
  };
  refreshAll();
  const players = [0, 1].map((value) => ({ value, label: t("player", { number: value + 1 }) }));
  /** @type {{value: Device, label: string}[]} */
  const devices = [
    { value: "keys", label: t("bind.keys") },
    { value: "pads", label: t("bind.pads") },
  ];
  const cells = rows.flatMap(({ command, slots }) => [
    h("span", {}, t(`command.${command}`)),
    ...slots.map(({ element }) => element),
  ]);
  const grid = h("div", { class: "duel-bindings" }, cells);
  const follow = () => (grid.isConnected ? refreshAll() : stopFollowing());
  const stopFollowing = preferenceChanges.on(BINDINGS_PREFERENCE, follow, screenSignal());
  return [
    segments(t("bind.player"), players, 0, (player) => show({ player })),
    segments(t("bind.device"), devices, shown.device, (device) => show({ device })),
    grid,
    h("p", { class: "soft duel-note" }, t("bind.help")),
  ];
}

/** @param {"delay" | "interval"} which @param {number} min @param {number} max */
function repeatSlider(which, min, max) {
  return slider(
    t(`repeat.${which}`),
    { min, max, value: repeatMs(which) },
    (ms) => prefer(`duel.repeat-${which}`, ms),
    (ms) => t("milliseconds", { ms }),
  );
}

export function controlSettings() {
  const thumbs = ["auto", "on", "off"].map((value) => ({ value, label: t(`thumbs.${value}`) }));
  return [
    segments(t("thumbs"), thumbs, preference(THUMBS_PREFERENCE, "auto"), (value) =>
      prefer(THUMBS_PREFERENCE, value),
    ),
    repeatSlider("delay", 50, 400),
    repeatSlider("interval", 10, 150),
    h("div", { class: "stack" }, bindingTable()),
    button({ label: t("bind.reset"), icon: "restart", run: resetBindings }),
  ];
}
