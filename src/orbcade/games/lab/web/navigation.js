// The Lab's sections, and the links between them.

import { hrefOf } from "shell/address.js";
import { menu } from "shell/controls.js";
import { h } from "shell/dom.js";
import { icon } from "shell/icons.js";
import { t } from "shell/text.js";

/** @type {{part: string, name: string, icon: import("shell/icons.js").IconName}[]} */
const SECTIONS = [
  { part: "lessons", name: "lessons", icon: "book" },
  { part: "", name: "puzzles", icon: "star" },
  { part: "sim", name: "sim", icon: "flask" },
  { part: "watch", name: "watch", icon: "eye" },
];

/** The tabs have no room for it. @type {(typeof SECTIONS)[number]} */
const MISTAKES = { part: "mistakes", name: "mistakes", icon: "search" };

/** @returns {import("shell/controls.js").Action} */
export const mistakesAction = () => ({
  label: t("section.mistakes"),
  icon: MISTAKES.icon,
  to: sectionAddress(MISTAKES.part),
});

/** @param {string} part */
const sectionAddress = (part) => (part ? `lab/${part}` : "lab");

/** @param {string} here */
export function sectionTabs(here) {
  const links = SECTIONS.map(({ part, name, icon: picture }) =>
    h(
      "a",
      { href: hrefOf(sectionAddress(part)), "aria-current": part === here ? "page" : null },
      icon(picture),
      t(`section.${name}`),
    ),
  );
  return h("nav", { class: "lab-tabs display", "aria-label": t("name") }, links);
}

/** For the Modes dialog, since a small screen has no room for the tabs. @param {string} here */
export function otherSections(here) {
  return menu(
    [...SECTIONS, MISTAKES]
      .filter(({ part }) => part !== here)
      .map(({ part, name, icon }) => ({
        label: t(`section.${name}`),
        note: t(`section.${name}.about`),
        to: sectionAddress(part),
        icon,
      })),
  );
}
