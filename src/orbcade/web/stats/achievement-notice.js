// Achievements that were just earned: a line of the result card, or else a toast.

import { keepScrollingInReach } from "../dialog.js";
import { h } from "../dom.js";
import { loadGameKit } from "../game-kits.js";
import { announce, toast } from "../notices.js";
import { useStyle } from "../styles.js";
import { t } from "../text.js";
import { medal } from "./achievements.js";

/**
 * @param {import("../protocol.js").Manifest} manifest
 * @param {import("../protocol.js").MilestoneStanding[]} earned
 */
export async function showNotice(manifest, earned) {
  const style = useStyle("shell/stats/achievements.css");
  const [kit] = await Promise.all([loadGameKit(manifest), style]);
  const names = earned.map(({ name }) => kit.words.say(`achievement.${name}`)).join(", ");
  const text = t(earned.length > 1 ? "achievements.new" : "achievement.new", { names });
  const card = document.querySelector("dialog.result[open] .dialog-body");
  const element = card ? h("p", {}, text) : toast(text);
  const medals = earned.map((each) => medal(kit, each));
  element.classList.add("achievement-notice");
  element.prepend(h("span", {}, medals));
  if (!card) return;
  card.prepend(element);
  keepScrollingInReach(card);
  announce(text);
}
