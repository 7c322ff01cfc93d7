// What surrounds every page: the same navigation, in the same places.

import { boot } from "./boot.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { orb } from "./orbs.js";
import { openSettings } from "./settings.js";
import { t } from "./text.js";

/** @import { Action } from "./controls.js" */

const title = h("h1");
const subtitle = h("p", { hidden: true });
const pageActions = h("div", { style: { display: "contents" } });

/** The screen: it fills the window, and is a size container named `screen`. */
export const root = h("main");

/** @param {Action} action */
export function headerButton(action) {
  return button({ look: "quiet", iconOnly: true, ...action });
}

export function buildLayout() {
  const openProfile = async () => (await import("./online/profile.js")).openProfile();
  document.body.append(
    h(
      "header",
      { class: "page-header" },
      headerButton({ label: t("home"), icon: "home", href: "/" }),
      h("div", { class: "page-heading" }, title, subtitle),
      pageActions,
      boot.access !== "local" &&
        !boot.game &&
        headerButton({ label: t("profile"), icon: "person", run: openProfile }),
      headerButton({ label: t("settings"), icon: "settings", run: openSettings }),
    ),
    root,
  );
}

/** @param {string} text */
export function setTitle(text) {
  title.textContent = text;
  document.title = text === "Orbcade" ? text : `${text} · Orbcade`;
}

/** @param {string} text What is being played, such as "Daily · Dec 25". */
export function setSubtitle(text) {
  subtitle.textContent = text;
  subtitle.hidden = !text;
}

/** @param {(Element | null)[]} buttons They stand before Settings. */
export function setPageActions(buttons) {
  fill(pageActions, buttons);
}

/** @param {number} hue */
export function setAccent(hue) {
  document.documentElement.style.setProperty("--hue", String(hue));
}

/** Make the screen a page that scrolls, and return the column to fill. */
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
  const home = button({ label: t("home"), icon: "home", look: "primary", href: "/" });
  const message = [h("h2", {}, heading), h("p", { class: "soft" }, detail)];
  fill(root, h("div", { class: "notice-page" }, orb("white"), message, home));
}
