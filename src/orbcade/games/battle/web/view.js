// Orb Battle's addresses: /battle, /battle/practice and /battle/rules.

import { showErrorPage } from "/shell/layout.js";
import { t } from "/shell/text.js";
import { openMenu } from "./menu.js";

const PARTS = new Map([
  ["", () => import("./play.js")],
  ["practice", () => import("./practice.js")],
  ["rules", () => import("./numbers.js")],
]);

/** @param {import("./types.js").BattleScreen} screen */
export async function mount(screen) {
  const load = PARTS.get(screen.part);
  if (!load) return showErrorPage(t("missing.title"), t("missing.detail"));
  screen.setMenu(() => openMenu(screen.session));
  await (await load()).mount(screen);
}
