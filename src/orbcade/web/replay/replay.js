// /replay/ID plays a stored game, and /replay opens a file.

import { manifestOf } from "../boot.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { chooseFile, download, upload } from "../files.js";
import { formatCategory } from "../format.js";
import { loadGame } from "../game-screen.js";
import { headerButton, root, setPageActions, setSubtitle, setTitle } from "../layout.js";
import { motionIsReduced } from "../motion.js";
import { orb } from "../orbs.js";
import { explain, t } from "../text.js";
import { transport } from "../transport.js";
import { openViewer } from "./viewer.js";

function offerToOpenFile() {
  const refusal = h("p", { class: "refusal", role: "alert" });
  /** @param {File | null | undefined} file */
  async function open(file) {
    if (!file) return;
    refusal.textContent = "";
    try {
      location.assign(`/replay/${(await upload("/records", file)).id}`);
    } catch (error) {
      refusal.textContent = `${file.name}: ${explain(error)}`;
    }
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
  const choose = async () => open(await chooseFile());
  setTitle(t("replay"));
  fill(
    root,
    h(
      "div",
      { class: "notice-page" },
      orb("pink"),
      h("h2", {}, t("replay.open")),
      h("p", { class: "soft" }, t("replay.open.detail")),
      button({ label: t("replay.choose"), icon: "upload", look: "primary", run: choose }),
      refusal,
      button({ label: t("replay.yours"), icon: "chart", look: "quiet", href: "/stats" }),
    ),
  );
}

/** @param {string} id */
async function playStored(id) {
  const { summary, view, times, ...game } = await transport.request("replay", { id });
  const { createRenderer } = await loadGame(summary.game, "replay");
  const category = formatCategory(summary.category, manifestOf(summary.game).grouped_by);
  const result = t(summary.result ? `result.${summary.result}` : "replay.unfinished");
  setSubtitle([t("replay"), result, category].filter(Boolean).join(" · "));
  const save = () => download(`/records/${id}`);
  setPageActions([
    headerButton({ label: t("play"), icon: "modes", href: `/${summary.game}` }),
    headerButton({ label: t("replay.save"), icon: "download", run: save }),
  ]);
  /**
   * @param {number} first
   * @param {number} count
   */
  const frames = (first, count) => transport.request("frames", { id, first, count });
  const playback = await openViewer(root, { view, times, frames }, (host) =>
    createRenderer(host, { id, ...game }),
  );
  if (!motionIsReduced()) playback.play();
}

/** @param {string} id */
export function mount(id) {
  return id ? playStored(id) : offerToOpenFile();
}
