// Ball Sort's pages: /sort and /sort/<level ID> play, and /sort/solver solves.

import { showDeadEnd } from "/shell/frame.js";
import { t } from "/shell/text.js";
import { queryOfId } from "./deals.js";
import { mountGame } from "./game.js";

/** @param {import("./level.js").Stage} stage */
export async function mount(stage) {
  if (stage.part === "solver") return (await import("./solver/page.js")).mountSolver(stage);
  if (stage.part) {
    const query = queryOfId(stage.part);
    if (!query) return showDeadEnd(t("missing.title"), t("missing.level"));
    history.replaceState(null, "", `/sort?${query}`);
  }
  await mountGame(stage);
}
