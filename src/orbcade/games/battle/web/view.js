// Orb Battle's addresses: battle, battle/practice and battle/rules.

import { showMissingPage } from "shell/layout.js";
import { whileMounted } from "shell/lifetime.js";
import { openMenu } from "./menu.js";

export { PIECES } from "./orbs.js";

const PARTS = new Map([
  ["", () => import("./play.js")],
  ["practice", () => import("./practice.js")],
  ["rules", () => import("./numbers.js")],
]);

/** @param {import("./types.js").BattleScreen} screen */
export async function mount(screen) {
  const load = PARTS.get(screen.part);
  if (!load) return showMissingPage();
  screen.setMenu(() => openMenu(screen.session));
  await (await whileMounted(load())).mount(screen);
}
