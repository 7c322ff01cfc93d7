// The practice board as text. What is typed stays until it has become a board.

import { field } from "shell/controls.js";
import { openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { listen } from "shell/lifetime.js";
import { recall, remember, THIS_VISIT_ONLY } from "shell/screen-state.js";
import { copyText } from "shell/share.js";
import { explain, t, words } from "shell/text.js";
import { Size } from "./geometry.js";

/**
 * @typedef {object} Editor
 * @property {() => string} board
 * @property {(text: string) => Promise<void>} read Puts it on the board, or rejects.
 * @property {() => string} link
 */

export class PasteDialog {
  #editor;
  /** @type {string} */
  #draft = recall("draft") ?? "";
  /** @type {HTMLDialogElement | null} */
  #element = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    if (recall("paste-is-open")) this.open();
    remember("draft", () => this.#draft);
    remember("paste-is-open", () => this.#element?.open ?? false, THIS_VISIT_ONLY);
    listen("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text");
      if (!text || target instanceof HTMLTextAreaElement) return;
      // Text that is nearly a board can be put right in the dialog.
      editor.read(text).catch((error) => {
        this.#draft = text;
        this.open(explain(error));
      });
    });
  }

  /** @param {string} [reason] Why the draft is not a board. */
  open(reason = "") {
    const editor = this.#editor;
    const orbs = [...editor.board()];
    const rows = new Size(orbs.length).inRows(orbs).map((row) => row.join(""));
    const box = h("textarea", { rows: 6, spellcheck: "false", class: "letters" });
    box.value = this.#draft || rows.join("\n");
    box.addEventListener("input", () => {
      this.#draft = box.value;
    });
    const fault = h("p", { class: "fault", role: "alert" }, reason);
    /** @param {() => unknown} [andThen] */
    const use = async (andThen) => {
      try {
        // With nothing to wait for, a copy is still within the press, as Safari requires.
        if (box.value !== rows.join("\n")) await editor.read(box.value);
      } catch (error) {
        fault.textContent = explain(error);
        return;
      }
      this.#draft = "";
      dialog.close();
      await andThen?.();
    };
    const copyLink = () => copyText(editor.link());
    const dialog = openDialog({
      title: t("practice.paste"),
      body: [
        field(t("board"), box),
        fault,
        ...words.list("practice.formats").map((line) => h("p", { class: "soft" }, line)),
      ],
      actions: [
        { label: t("practice.use"), look: "primary", stays: true, run: () => use() },
        { label: t("copy.link"), icon: "link", stays: true, run: () => use(copyLink) },
      ],
    });
    this.#element = dialog.element;
    box.focus();
    if (!this.#draft) box.select();
  }
}
