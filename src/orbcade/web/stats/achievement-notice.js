// The toast for achievements that were just earned.

import { h } from "../dom.js";
import { loadGameKit } from "../game-kits.js";
import { toast } from "../notices.js";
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
  const element = toast(t(earned.length > 1 ? "achievements.new" : "achievement.new", { names }));
  const medals = earned.map((each) => medal(kit, each));
  element.classList.add("achievement-notice");
  element.prepend(h("span", {}, medals));
}
