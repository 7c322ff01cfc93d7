// Saved positions. Each is a preference, so that it lives in the profile and in its exports.

import { manifestOf } from "shell/boot.js";
import { button, field } from "shell/controls.js";
import { confirmFirst, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatMoment } from "shell/format.js";
import { screenSignal } from "shell/lifetime.js";
import { report, toast } from "shell/notices.js";
import { outsideChanges, preference, updatePreference } from "shell/preferences.js";
import { t } from "shell/text.js";
import { fieldPicture } from "../pictures.js";
import { asLink } from "./position.js";

/** @typedef {{v: number, name: string, link: string, columns: string, savedAt: number}} Saved */

const VERSION = 1;
const { prefix, count } = manifestOf("lab").saved_slots ?? { prefix: "", count: 0 };
const SLOTS = Array.from({ length: count }, (_, index) => `${prefix}.${index + 1}`);
const LONGEST_NAME = 60;

/** An imported profile may hold anything. @param {string} slot @returns {Saved | null} */
function savedIn(slot) {
  /** @type {any} */
  const { v, name, link, columns, savedAt } = preference(slot, {});
  const isWhole =
    [name, link, columns].every((text) => typeof text === "string") &&
    /^[PBGYO#,]{5,83}$/.test(columns) &&
    !Number.isNaN(new Date(savedAt).getTime());
  return v === VERSION && isWhole ? { v, name, link, columns, savedAt } : null;
}

/** @param {import("./simulator.js").Simulator} simulator */
export function openSavedPositions(simulator) {
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const list = h("ul", { class: "menu lab-saved" });

  async function save() {
    const { address, field: columns } = simulator.positions;
    const [link, typed] = [asLink(address), name.value.trim()];
    // Saving twice, as a double tap does, makes one entry.
    const isKept = SLOTS.map(savedIn).some(
      (saved) => saved?.link === link && (!typed || saved.name === typed),
    );
    if (isKept) return confirmSaved();
    for (const [index, slot] of SLOTS.entries()) {
      const title = typed || t("saved.unnamed", { number: index + 1 });
      const saved = { v: VERSION, name: title, link, columns: columns.join(), savedAt: Date.now() };
      // Another tab may take a slot first, and then the next is tried.
      const ifFree = (/** @type {object} */ held) => (Object.keys(held).length ? undefined : saved);
      if (await updatePreference(slot, {}, ifFree)) return confirmSaved();
    }
    toast(t("saved.full", { most: SLOTS.length }));
  }

  function confirmSaved() {
    name.value = "";
    simulator.drafts.discard("saved");
    refresh();
    toast(t("saved.done"));
  }

  /** @param {string} slot @param {Saved} saved */
  function entry(slot, saved) {
    const open = button({
      label: saved.name,
      note: formatMoment(new Date(saved.savedAt)),
      icon: fieldPicture(saved.columns.split(",")),
      run: () => simulator.open(saved.link).then(dialog.close),
    });
    const label = t("saved.delete", { name: saved.name });
    // By the time that the player agrees, another tab may have put a new position in the slot.
    const ifSame = () =>
      JSON.stringify(savedIn(slot)) === JSON.stringify(saved) ? null : undefined;
    const remove = () =>
      confirmFirst(label, t("saved.delete.detail"), {
        label: t("saved.delete.confirm"),
        look: "danger",
        run: () => updatePreference(slot, {}, ifSame),
      }).then(refresh);
    return h("li", {}, open, button({ label, icon: "trash", iconOnly: true, run: remove }));
  }

  function refresh() {
    const entries = SLOTS.flatMap((slot) => {
      const saved = savedIn(slot);
      return saved ? [{ slot, saved }] : [];
    }).sort((one, other) => other.saved.savedAt - one.saved.savedAt);
    const empty = entries.length === 0 && h("li", { class: "soft" }, t("saved.empty"));
    fill(list, empty, ...entries.map(({ slot, saved }) => entry(slot, saved)));
  }

  name.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) save().catch(report);
  });
  refresh();
  const form = h(
    "div",
    { class: "lab-inline" },
    field(t("saved.name"), name),
    button({ label: t("saved.save"), look: "primary", run: save }),
  );
  const dialog = openDialog({ title: t("saved"), body: [form, list] });
  simulator.drafts.follow("saved", dialog, { name });
  dialog.closed.then(outsideChanges.on("change", refresh, screenSignal()));
}
