// Every address loads this, which loads only the page that the address names.

import { boot } from "./boot.js";
import { buildLayout, showErrorPage } from "./layout.js";
import { reportUnhandledErrors } from "./notices.js";
import { Problem } from "./problem.js";
import { restoreFullscreen } from "./settings.js";
import { explain, language, t, words } from "./text.js";
import "./motion.js";

/** By the address's first segment. Each module exports `mount`, which is given the second. */
const PAGES = new Map([
  ["", "./home/home.js"],
  ["stats", "./stats/stats.js"],
  ["replay", "./replay/replay.js"],
  ["room", "./online/room.js"],
]);

async function openPage() {
  const [, page, part = ""] = location.pathname.split("/");
  const module = PAGES.get(page);
  if (boot.game) await (await import("./game-screen.js")).mountGame(boot.game);
  else if (module) await (await import(module)).mount(part);
  else showErrorPage(t("missing.title"), t("missing.detail"));
}

// A page brought back from the browser's memory has lost its connection and may be out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

document.documentElement.lang = language;
await words.load("/shell/text");
buildLayout();
reportUnhandledErrors();
restoreFullscreen();
try {
  await openPage();
} catch (error) {
  if (!(error instanceof Problem)) console.error(error);
  showErrorPage(t("problem.title"), explain(error));
}
document.documentElement.dataset.ready = "";
