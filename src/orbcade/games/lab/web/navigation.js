// The Lab's four sections, and the links between them.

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
    SECTIONS.filter(({ part }) => part !== here).map(({ part, name, icon }) => ({
      label: t(`section.${name}`),
      note: t(`section.${name}.about`),
      to: sectionAddress(part),
      icon,
    })),
  );
}
