// replay/ID plays a stored game, from `?at=` if that is given, and replay opens a file.

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { chooseFile, explainFileError } from "../files.js";
import { describeMode, describeResult, joinParts } from "../game-info.js";
import { loadGame, showGameHeader } from "../game-screen.js";
import {
  headerButton,
  hideProfileButton,
  root,
  setPageActions,
  setSubtitle,
  setTitle,
} from "../layout.js";
import { listen, whileMounted } from "../lifetime.js";
import { orb } from "../orbs.js";
import { request } from "../requests.js";
import { navigate } from "../router.js";
import { t } from "../text.js";
import { transport } from "../transport.js";
import { openViewer } from "./viewer.js";

function offerToOpenFile() {
  const refusal = h("p", { class: "refusal", role: "alert" });
  /** @param {File | null | undefined} file */
  async function open(file) {
    if (!file) return;
    refusal.textContent = "";
    try {
      navigate(`replay/${(await whileMounted(transport.uploadRecord(file))).id}`);
    } catch (error) {
      refusal.textContent = `${file.name}: ${await explainFileError(error)}`;
    }
  }
  listen("dragover", (event) => event.preventDefault());
  listen("drop", (event) => {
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
      button({ label: t("replay.yours"), icon: "chart", look: "quiet", to: "stats" }),
    ),
  );
}

/** @param {string} id @param {number} [start] */
async function playStored(id, start) {
  const { summary, view, measures, times, ...game } = await request("replay", { id });
  const { createRenderer } = await loadGame(summary.game, "replay");
  showGameHeader(summary.game);
  hideProfileButton();
  const subtitle = joinParts([t("replay"), describeResult(summary), describeMode(summary)]);
  setSubtitle(subtitle, summary.names.length > 0);
  const save = () => transport.downloadRecord(id);
  setPageActions([
    headerButton({ label: t("play"), icon: "modes", to: summary.game }),
    headerButton({ label: t("replay.save"), icon: "download", run: save }),
  ]);
  /**
   * @param {number} first
   * @param {number} count
   */
  const frames = (first, count) => request("frames", { id, first, count });
  await openViewer(root, { id, view, measures, times, frames, start }, (host) =>
    createRenderer(host, { id, names: summary.names, ...game }),
  );
}

/** @param {import("../router.js").Route} route */
export function mount({ part: id, query }) {
  const at = query.get("at") ?? "";
  return id ? playStored(id, /^\d+$/.test(at) ? Number(at) : undefined) : offerToOpenFile();
}
