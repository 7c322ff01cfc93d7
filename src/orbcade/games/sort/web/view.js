// Ball Sort's pages: /sort and /sort/<level ID> play, and /sort/solver solves.

import { showErrorPage } from "/shell/layout.js";
import { t } from "/shell/text.js";
import { queryOfId } from "./deals.js";
import { mountGame } from "./game.js";

/** @param {import("./level.js").SortScreen} screen */
export async function mount(screen) {
  if (screen.part === "solver") return (await import("./solver/page.js")).mountSolver(screen);
  if (screen.part) {
    const query = queryOfId(screen.part);
    if (!query) return showErrorPage(t("missing.title"), t("missing.level"));
    history.replaceState(null, "", `/sort?${query}`);
  }
  await mountGame(screen);
}
