// Orb Battle's addresses: /battle, /battle/practice and /battle/rules.

import { showDeadEnd } from "/shell/frame.js";
import { t } from "/shell/text.js";
import { openMenu } from "./menu.js";

const PARTS = new Map([
  ["", () => import("./play.js")],
  ["practice", () => import("./practice.js")],
  ["rules", () => import("./numbers.js")],
]);

/** @param {import("./types.js").BattleStage} stage */
export async function mount(stage) {
  const load = PARTS.get(stage.part);
  if (!load) return showDeadEnd(t("missing.title"), t("missing.detail"));
  stage.setMenu(() => openMenu(stage.table));
  await (await load()).mount(stage);
}
