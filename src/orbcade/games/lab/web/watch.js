// lab/watch: a worker plays a round between two bots, and the replay viewer shows it.

import { ballElement } from "games/chains/field/balls.js";
import { manifestOf } from "shell/boot.js";
import { button } from "shell/controls.js";
import { fill, h } from "shell/dom.js";
import { formatOption } from "shell/format.js";
import { loadGame } from "shell/game-screen.js";
import { GameSession } from "shell/game-session.js";
import { replaceAddress } from "shell/history.js";
import { setSubtitle } from "shell/layout.js";
import { scopedController } from "shell/lifetime.js";
import { checkLinkVersion } from "shell/links.js";
import { toast } from "shell/notices.js";
import { openViewer } from "shell/replay/viewer.js";
import { recall, remember } from "shell/screen-state.js";
import { explain, t } from "shell/text.js";
import { sectionTabs } from "./navigation.js";
import { freshSeed } from "./sim/position.js";
import { explainIfSlow } from "./wording.js";

/** @import { GameTypes as DuelTypes } from "../../duel/web/protocol.js" */

const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
const RULES = /** @type {const} */ (["standard", "tsu"]);
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const BOTS = DIFFICULTIES.flatMap((difficulty) => LEVELS.map((level) => ({ difficulty, level })));
const USUAL = { left: "medium-6", right: "medium-5" };
const FRAMES_A_REQUEST = 100;

/** @param {"left" | "right"} side @param {string | null} linked */
function botPicker(side, linked) {
  const options = BOTS.map(({ difficulty, level }) => {
    const label = `${t(`option.opponent.${level}`)} · ${formatOption("difficulty", difficulty)}`;
    return h("option", { value: `${difficulty}-${level}` }, label);
  });
  const picker = h("select", { "aria-label": t(`watch.${side}`) }, options);
  picker.value = linked ?? "";
  picker.value ||= USUAL[side];
  return picker;
}

/** @param {string | null} linked */
function rulesPicker(linked) {
  const options = RULES.map((value) =>
    h("option", { value, selected: value === linked }, formatOption("rules", value)),
  );
  return h("select", { "aria-label": t("option.rules") }, options);
}

/** @param {import("./types.js").LabScreen} screen */
export async function mount(screen) {
  const { root } = screen;
  setSubtitle(t("section.watch"));
  /** @type {{createRenderer: import("shell/replay/renderer.js").CreateRenderer}} */
  const { createRenderer } = await loadGame("duel", "replay");
  /** @type {GameSession<DuelTypes>} */
  const duel = new GameSession(manifestOf("duel"));
  const query = new URLSearchParams(recall("round") ?? screen.query);
  checkLinkVersion(query);
  const [left, right] = [
    botPicker("left", query.get("left")),
    botPicker("right", query.get("right")),
  ];
  const rules = rulesPicker(query.get("rules"));
  const host = h("div", { class: "lab-screen" });
  let showing = scopedController();

  /** @param {string} seed */
  async function watch(seed) {
    showing.abort();
    showing = scopedController();
    const { signal } = showing;
    const link = new URLSearchParams({ v: "1", left: left.value, right: right.value, seed });
    if (rules.selectedIndex > 0) link.set("rules", rules.value);
    replaceAddress(`lab/watch?${link}`);
    remember("round", () => String(link));
    const [one, other] = [BOTS[left.selectedIndex], BOTS[right.selectedIndex]];
    const bout = {
      ...{ difficulty: one.difficulty, opponent: one.level, seed },
      ...{ challenger_difficulty: other.difficulty, challenger: other.level },
      rules: RULES[rules.selectedIndex],
    };
    /** @param {number} first @param {number} count */
    async function frames(first, count) {
      const found = [];
      for (let from = first; from < first + count; from += FRAMES_A_REQUEST) {
        found.push(...(await duel.tool("bout_frames", { ...bout, first: from })));
      }
      return found.map((frame) => ({ ...frame, measures: {} }));
    }
    /** @param {string} text */
    const say = (text) => signal.aborted || notice(text, "status");
    say(t("watch.playing"));
    try {
      const round = explainIfSlow(t("watch.playing"), duel.tool("bout", bout), say);
      const { settings, view, times, is_cut_short } = await round;
      if (signal.aborted) return;
      const game = { id: "", settings, seed, seats: [], outcome: null };
      const build = (/** @type {HTMLElement} */ host) => createRenderer(host, game);
      await openViewer(host, { id: String(link), view, times, frames }, build, signal);
      if (is_cut_short) toast(t("watch.cut_short"));
    } catch (error) {
      if (!signal.aborted) notice(explain(error), "alert");
    }
  }

  /** @param {string} text @param {"status" | "alert"} role */
  function notice(text, role) {
    const orbs = [..."PGY"].map(ballElement);
    const waiting = role === "status" && h("div", { class: "lab-waiting" }, orbs);
    fill(host, h("div", { class: "notice-page" }, waiting, h("p", { role }, text)));
  }

  const again = () => void watch(freshSeed());
  for (const picker of [left, right, rules]) picker.addEventListener("change", again);
  const rematch = button({ label: t("watch.again"), icon: "shuffle", iconOnly: true, run: again });
  const pickers = h("div", { class: "lab-pickers" }, left, right, rules, rematch);
  root.append(h("div", { class: "lab-watch" }, sectionTabs("watch"), pickers, host));
  watch(query.get("seed") || freshSeed());
}
