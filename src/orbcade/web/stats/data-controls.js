// Export, import and erase.

import { button } from "../controls.js";
import { confirmFirst } from "../dialog.js";
import { h } from "../dom.js";
import { chooseFile, explainFileError } from "../files.js";
import { whileMounted } from "../lifetime.js";
import { refreshPreferences } from "../preferences.js";
import { request } from "../requests.js";
import { remount } from "../router.js";
import { forgetAllVisits, recall, remember, THIS_VISIT_ONLY } from "../screen-state.js";
import { t } from "../text.js";
import { transport } from "../transport.js";

/** @param {() => unknown} onImport */
export function dataControls(onImport) {
  const status = h("p", { role: "status" });
  /** @type {Record<string, number> | null} Kept, since an import may change the language. */
  let counts = recall("imported");
  remember("imported", () => counts, THIS_VISIT_ONLY);
  if (counts) status.textContent = t("stats.imported", counts);

  async function importFile() {
    const file = await chooseFile();
    if (!file) return;
    try {
      counts = null;
      const imported = await whileMounted(transport.uploadExport(file));
      counts = imported;
      await whileMounted(refreshPreferences());
      await onImport();
      status.className = "";
      status.textContent = t("stats.imported", imported);
    } catch (error) {
      const reason = await explainFileError(error);
      status.className = "refusal";
      status.textContent = t("stats.import_failed", { reason });
    }
  }

  async function erase() {
    const erased = await confirmFirst(t("stats.erase.title"), t("stats.erase.detail"), {
      label: t("stats.erase"),
      look: "danger",
      run: () => request("erase"),
    });
    if (!erased) return;
    forgetAllVisits();
    await whileMounted(refreshPreferences());
    remount();
  }

  return [
    h("p", { class: "soft" }, t("stats.data.detail")),
    h(
      "div",
      { class: "row" },
      button({ label: t("stats.export"), icon: "download", run: () => transport.downloadExport() }),
      button({ label: t("stats.import"), icon: "upload", run: importFile }),
      button({ label: t("stats.erase"), icon: "trash", look: "danger", run: erase }),
    ),
    status,
  ];
}
