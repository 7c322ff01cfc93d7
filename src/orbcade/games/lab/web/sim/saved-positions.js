// Saved positions. Each is a preference, so that it lives in the profile and in its exports.

import { button, field } from "/shell/controls.js";
import { confirmFirst, openDialog } from "/shell/dialog.js";
import { fill, h } from "/shell/dom.js";
import { formatMoment } from "/shell/format.js";
import { report, toast } from "/shell/notices.js";
import { prefer, preference } from "/shell/preferences.js";
import { t } from "/shell/text.js";
import { fieldPicture } from "../pictures.js";

/** @typedef {{v: number, name: string, link: string, columns: string, savedAt: number}} Saved */

const VERSION = 1;
const SLOTS = Array.from({ length: 60 }, (_, index) => `lab.saved.${index + 1}`);
const LONGEST_NAME = 60;

/** An imported profile may hold anything. @param {string} slot @returns {Saved | null} */
function savedIn(slot) {
  /** @type {any} */
  const { v, name, link, columns, savedAt } = preference(slot, {});
  const isWhole =
    [name, link, columns].every((text) => typeof text === "string") &&
    /^[PBGYO#,]{5,77}$/.test(columns) &&
    !Number.isNaN(new Date(savedAt).getTime());
  return v === VERSION && isWhole ? { v, name, link, columns, savedAt } : null;
}

/** @param {import("./simulator.js").Simulator} simulator */
export function openSavedPositions(simulator) {
  const name = h("input", { type: "text", maxlength: LONGEST_NAME, autocomplete: "off" });
  const list = h("ul", { class: "menu lab-saved" });

  async function save() {
    const slot = SLOTS.find((each) => Object.keys(preference(each, {})).length === 0);
    if (!slot) return toast(t("saved.full", { most: SLOTS.length }));
    const { link, field: columns } = simulator.positions;
    const title = name.value.trim() || t("saved.unnamed", { number: SLOTS.indexOf(slot) + 1 });
    const saved = { v: VERSION, name: title, link, columns: columns.join(), savedAt: Date.now() };
    await prefer(slot, saved);
    name.value = "";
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
    const remove = () =>
      confirmFirst(label, t("saved.delete.detail"), {
        label: t("saved.delete.confirm"),
        look: "danger",
        run: () => prefer(slot, null),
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
}
