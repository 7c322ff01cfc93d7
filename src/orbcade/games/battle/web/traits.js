// What the player needs to know about an enemy, as badges and as a sentence.

import { h } from "shell/dom.js";
import { icon, iconFrom } from "shell/icons.js";
import { t } from "shell/text.js";
import { namedOrb, orbName } from "./orbs.js";

/** @import { BattleView, EnemyView } from "./protocol.js" */

const SHIELD = "M12 3 4.5 6v5.5c0 4.5 3 8 7.5 9.5 4.5-1.5 7.5-5 7.5-9.5V6z";

/** @param {EnemyView} enemy */
function twistsOf({ shield, shifts, limits_swaps, swap_limit }) {
  const twists = [
    shield > 0 && { picture: iconFrom(SHIELD), key: "shield", count: shield },
    shifts && { picture: icon("shuffle"), key: "shifts", count: 0 },
    limits_swaps && { picture: icon("lock"), key: "limit", count: swap_limit },
  ];
  return twists.filter((twist) => twist !== false);
}

/** @param {EnemyView} enemy */
export function colorBadges({ weak, resists }) {
  return [
    weak && h("li", { class: "badge weak" }, namedOrb(weak), t("weak")),
    resists && h("li", { class: "badge resists" }, namedOrb(resists), t("resists")),
  ].filter((badge) => badge !== "");
}

/** @param {EnemyView} enemy */
export function twistBadges(enemy) {
  return twistsOf(enemy).map(({ picture, key, count }) =>
    h("li", { class: "badge twist" }, picture, t(`twist.${key}`, { count })),
  );
}

/** @param {EnemyView} enemy */
export function explainTwists(enemy) {
  return twistsOf(enemy).map(({ key, count }) => t(`twist.${key}.long`, { count }));
}

/** @param {BattleView} view */
export function describeFight({ enemy, enemy_hp, countdown, hp }) {
  const colors = { weak: orbName(enemy.weak), resists: orbName(enemy.resists) };
  return [
    t("say.enemy", { name: t(`enemy.${enemy.kind}`), hp: enemy_hp, ...colors }),
    ...explainTwists(enemy),
    t("say.countdown", { count: countdown, damage: enemy.hit }),
    t("say.hp", { hp }),
  ].join(" ");
}
