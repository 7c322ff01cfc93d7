// What surrounds every screen: the same navigation, in the same places.

import { boot } from "./boot.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { whileMounted } from "./lifetime.js";
import { noticePiece } from "./pieces.js";
import { openSettings } from "./settings.js";
import { t } from "./text.js";
import { userText } from "./user-text.js";

/** @import { Action } from "./controls.js" */

const title = h("h1", { tabindex: -1 });
const subtitle = h("p", { hidden: true });
const pageActions = h("div", { style: { display: "contents" } });

/** @type {Record<string, HTMLElement>} The buttons of every screen, by their labels' keys. */
const fixed = {};

/** The screen's own part of the page: it fills the window, and is a size container named `screen`. */
export const root = h("main");

/** @param {Action} action */
export function headerButton(action) {
  return button({ look: "quiet", iconOnly: true, ...action });
}

export function buildLayout() {
  const openProfile = async () => (await whileMounted(import("./online/profile.js"))).openProfile();
  fixed.home = headerButton({ label: t("home"), icon: "home", to: "" });
  fixed.profile = headerButton({ label: t("profile"), icon: "person", run: openProfile });
  fixed.settings = headerButton({ label: t("settings"), icon: "settings", run: openSettings });
  const heading = h("div", { class: "page-heading" }, title, subtitle);
  const parts = [fixed.home, heading, pageActions, fixed.profile, fixed.settings];
  document.body.append(h("header", { class: "page-header" }, parts), root);
  clearLayout();
}

export function labelHeader() {
  for (const [key, control] of Object.entries(fixed)) control.ariaLabel = control.title = t(key);
}

/** Undo all that a screen may have set here. */
export function clearLayout() {
  title.textContent = "";
  setSubtitle("");
  setPageActions([]);
  fixed.profile.hidden = boot.access === "local";
  document.documentElement.style.removeProperty("--hue");
  clearRoot();
}

export function clearRoot() {
  // A screen that is drawn in the same frame would open where the last one was scrolled to.
  root.scrollTop = 0;
  fill(root);
  root.removeAttribute("class");
  root.removeAttribute("tabindex");
}

/** A game's header needs the room. */
export function hideProfileButton() {
  fixed.profile.hidden = true;
}

/** Screen readers then say where the player has arrived, and Tab goes on from there. */
export function focusHeading() {
  title.focus({ preventScroll: true });
}

/** @param {string} text */
export function setTitle(text) {
  title.textContent = text;
  document.title = text === "Orbcade" ? text : `${text} · Orbcade`;
}

/**
 * @param {string} text What is being played, such as "Daily · Dec 25".
 * @param {boolean} [hasNicknames] It then keeps to one line, however long they are.
 */
export function setSubtitle(text, hasNicknames = false) {
  fill(subtitle, hasNicknames ? userText(text) : text);
  subtitle.hidden = !text;
}

/** @param {(Element | null)[]} buttons They go before Settings. */
export function setPageActions(buttons) {
  fill(pageActions, buttons);
}

/** @param {number} hue */
export function setAccent(hue) {
  document.documentElement.style.setProperty("--hue", String(hue));
}

/** Make the screen scroll, and return the column to fill. */
export function scrollingPage() {
  const column = h("div", { class: "page" });
  root.classList.add("scrolls");
  root.tabIndex = 0;
  fill(root, column);
  return column;
}

/**
 * Give the whole screen to a message, with a way out.
 * @param {string} heading
 * @param {string} detail
 */
export function showErrorPage(heading, detail) {
  if (!title.textContent) setTitle("Orbcade");
  const home = button({ label: t("home"), icon: "home", look: "primary", to: "" });
  const message = [h("h2", {}, heading), h("p", { class: "soft" }, detail)];
  fill(root, h("div", { class: "notice-page" }, noticePiece(), message, home));
}

export function showMissingPage() {
  showErrorPage(t("missing.title"), t("missing.detail"));
}
