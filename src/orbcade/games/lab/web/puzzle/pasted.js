// Playing a puzzle from a link: another simulator's, or the Lab's own.

import { field } from "shell/controls.js";
import { closeDialogs, dialogIsOpen } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { listen } from "shell/lifetime.js";
import { explain, t } from "shell/text.js";
import { CODE, openForm } from "../form-dialog.js";

/** @import { LabScreen, LabSession } from "../types.js" */

/** @param {LabSession} session @param {string} link */
const play = (session, link) => session.deal({ options: { puzzle: link.trim() } });

/**
 * @param {LabSession} session
 * @param {string} [refused] A link that could not be played, to correct. @param {string} [why]
 */
export function openLinkForm(session, refused = "", why = "") {
  closeDialogs();
  const box = h("input", { type: "text", value: refused, inputmode: "url", ...CODE });
  const body = [field(t("pasted.label"), box), h("p", { class: "soft" }, t("pasted.about"))];
  // With no link at all, the game would make a puzzle of its own.
  const { refusal } = openForm(t("pasted"), body, t("play"), () =>
    play(session, box.value.trim() || "-"),
  );
  refusal.textContent = why;
  box.focus();
}

/** @param {LabScreen} screen */
export function playPastedLinks({ session, tutorial }) {
  listen("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text").trim();
    if (!text || dialogIsOpen() || tutorial.running) return;
    play(session, text).catch((error) => openLinkForm(session, text, explain(error)));
  });
}
