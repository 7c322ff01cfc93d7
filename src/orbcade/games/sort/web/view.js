// Ball Sort's screens: sort and sort/<level ID> play, sort/journey adds the map, and sort/solver solves.

import { replaceAddress } from "shell/history.js";
import { showErrorPage } from "shell/layout.js";
import { whileMounted } from "shell/lifetime.js";
import { t } from "shell/text.js";
import { queryOfId } from "./deals.js";
import { mountGame } from "./game.js";
import { openMap } from "./journey/map.js";

export { PIECES } from "./balls.js";

/** @param {import("./level.js").SortScreen} screen */
export async function mount(screen) {
  if (screen.part === "solver")
    return (await whileMounted(import("./solver/page.js"))).mountSolver(screen);
  const opensMap = ["journey", "trail"].includes(screen.part);
  if (opensMap) replaceAddress("sort");
  else if (screen.part) {
    const query = queryOfId(screen.part);
    if (!query) return showErrorPage(t("missing.title"), t("missing.level"));
    replaceAddress(`sort?${query}`);
  }
  await mountGame(screen);
  if (opensMap) await openMap(screen.session);
}
