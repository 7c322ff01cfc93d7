// Export, import and erase.

import { button } from "../controls.js";
import { confirmFirst } from "../dialog.js";
import { h } from "../dom.js";
import { chooseFile, download, upload } from "../files.js";
import { explain, t } from "../text.js";
import { transport } from "../transport.js";

/** @param {() => unknown} onImport */
export function dataControls(onImport) {
  const status = h("p", { role: "status" });

  async function importFile() {
    const file = await chooseFile();
    if (!file) return;
    try {
      const counts = await upload("/import", file);
      await onImport();
      status.className = "";
      status.textContent = t("stats.imported", counts);
    } catch (error) {
      status.className = "refusal";
      status.textContent = t("stats.import_failed", { reason: explain(error) });
    }
  }

  async function erase() {
    const erased = await confirmFirst(t("stats.erase.title"), t("stats.erase.detail"), {
      label: t("stats.erase"),
      look: "danger",
      run: () => transport.request("erase"),
    });
    if (erased) location.reload();
  }

  return [
    h("p", { class: "soft" }, t("stats.data.detail")),
    h(
      "div",
      { class: "row" },
      button({ label: t("stats.export"), icon: "download", run: () => download("/export") }),
      button({ label: t("stats.import"), icon: "upload", run: importFile }),
      button({ label: t("stats.erase"), icon: "trash", look: "danger", run: erase }),
    ),
    status,
  ];
}
