// The settings dialog: the shell's own, then those that the mounted screen adds.

import { volumeOf } from "./audio.js";
import { segments, slider, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { formatPercent } from "./format.js";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "./language.js";
import { onUnmount } from "./lifetime.js";
import { outsideChanges, prefer, preference } from "./preferences.js";
import { buzz, cues } from "./sound.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

/** @type {Set<{title: string, build: () => Child | Child[]}>} */
const gameSections = new Set();
/** @type {ReturnType<typeof openDialog> | null} */
let dialog = null;

outsideChanges.on("change", redrawSettings);

/**
 * @param {string} title
 * @param {() => Child | Child[]} build Called each time the dialog is drawn.
 */
export function addSettings(title, build) {
  const section = { title, build };
  gameSections.add(section);
  onUnmount(() => gameSections.delete(section));
}

/** @param {boolean} [wanted] */
export async function setFullscreen(wanted = !document.fullscreenElement) {
  if (wanted) await document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) await document.exitFullscreen();
}

/** Every page load leaves fullscreen, and only a gesture may enter it again. */
export function restoreFullscreen() {
  const enter = () => preference("fullscreen", false) && setFullscreen(true);
  addEventListener("pointerup", enter, { once: true });
}

/**
 * @param {string} name
 * @param {string[]} values The first is the default.
 */
function choice(name, values) {
  const choices = values.map((value) => ({ value, label: t(`settings.${name}.${value}`) }));
  return segments(t(`settings.${name}`), choices, preference(name, values[0]), (value) =>
    prefer(name, value),
  );
}

/** @param {import("./audio.js").Bus} bus */
function volume(bus) {
  const range = { min: 0, max: 100, step: 5, value: volumeOf(bus) };
  /** @param {number} value */
  const change = (value) => {
    prefer(`volume.${bus}`, value);
    if (bus === "effects") cues.tap();
  };
  return slider(t(`settings.${bus}`), range, change, (value) => formatPercent(value / 100));
}

function generalSettings() {
  const languages = Object.entries(LANGUAGES).map(([value, name]) => ({
    value,
    label: h("span", { lang: value }, name),
  }));
  return [
    segments(t("settings.language"), languages, chosenLanguage(), chooseLanguage),
    choice("theme", ["auto", "dark", "light"]),
    choice("shapes", ["subtle", "bold"]),
    volume("music"),
    volume("effects"),
    /iPhone|iPad/.test(navigator.userAgent) && h("p", { class: "soft" }, t("settings.silent")),
    choice("motion", ["auto", "full", "reduced"]),
    "vibrate" in navigator &&
      toggle(t("settings.haptics"), preference("haptics", true), (on) => {
        prefer("haptics", on);
        buzz(30);
      }),
    document.fullscreenEnabled &&
      toggle(t("settings.fullscreen"), preference("fullscreen", false), (on) => {
        prefer("fullscreen", on);
        setFullscreen(on);
      }),
  ];
}

function content() {
  const sections = [...gameSections].map(({ title, build }) =>
    h("section", { class: "stack" }, h("h3", {}, title), build()),
  );
  return { title: t("settings"), body: [...generalSettings(), ...sections] };
}

export function openSettings() {
  dialog = openDialog({ ...content(), outlivesScreen: true });
  dialog.element.addEventListener("close", () => {
    if (!settingsAreOpen()) dialog = null;
  });
}

export function settingsAreOpen() {
  return dialog?.element.open ?? false;
}

export function redrawSettings() {
  dialog?.redraw(content());
}
