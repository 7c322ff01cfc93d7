// The Modes dialog, and the set-up of each mode.

import { boot, manifestOf } from "shell/boot.js";
import { menu, optionControl, segments } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { fill, h } from "shell/dom.js";
import { formatCategory, formatNumber, formatOption } from "shell/format.js";
import { report } from "shell/notices.js";
import { prefer, preference } from "shell/preferences.js";
import { onServer } from "shell/server-links.js";
import { t } from "shell/text.js";
import { OPPONENTS, opponentName, portrait } from "../board/characters.js";
import { kindOf, picksOpponent, ruleSetOf, rules, takesDifficulty, traitsOf } from "../rules.js";
import { difficultyPicker, openHighScores } from "./high-scores.js";
import { openLadder } from "./ladder.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { GameInfo } from "shell/protocol.js"
 * @import { Action } from "shell/controls.js"
 * @import { IconName } from "shell/icons.js"
 * @import { GameSettings, ModeTraits } from "../protocol.js"
 * @import { DuelSession } from "../types.js"
 * @typedef {GameSettings["mode"]} ModeName
 * @typedef {Settings & Pick<GameSettings, "mode" | "rules">} Picked
 */

const RULES_PREFERENCE = "duel.rules";
const MATCH_LENGTHS = [2, 3, 5, 10];

/** @type {{mode: ModeName, icon: IconName}[]} */
const MENU = [
  { mode: "campaign", icon: "flag" },
  { mode: "quick", icon: "bolt" },
  { mode: "versus", icon: "people" },
  { mode: "solo", icon: "infinity" },
];

/** @param {Settings} picked */
function opponentPicker(picked) {
  const style = h("p", { class: "soft duel-note" }, t(`style.${picked.opponent}`));
  const choices = OPPONENTS.map((opponent, index) => ({
    value: index + 1,
    label: [portrait(opponent), opponentName(index + 1)],
  }));
  const picker = segments(t("option.opponent"), choices, Number(picked.opponent), (level) => {
    picked.opponent = level;
    style.textContent = t(`style.${level}`);
  });
  picker.classList.add("duel-roster");
  picker.append(style);
  return picker;
}

/** @param {ModeTraits} traits @param {Picked} picked @param {boolean} isOpen */
function customRules(traits, picked, isOpen) {
  if (!traits.takes_custom_rules) return null;
  const { has_deck, has_handicap } = ruleSetOf(picked);
  const custom = ["speed", "hard_drop", ...(has_deck ? [] : ["colors", "preview"])];
  if (traits.has_handicap && has_handicap) custom.push("handicap");
  const options = manifestOf("duel").options.filter(({ name }) => custom.includes(name));
  const firstTo = traits.has_rival ? [traits.is_open_ended ? 0 : 1, ...MATCH_LENGTHS] : null;
  const lengths = firstTo?.map((value) => ({
    value,
    label: value ? formatNumber(value) : t("first_to.open"),
  }));
  const length =
    lengths &&
    segments(t("option.first_to"), lengths, Number(picked.first_to) || lengths[0].value, (wins) => {
      picked.first_to = wins;
    });
  const controls = options.map((option) => optionControl(option, picked));
  const summary = h("summary", {}, t("option.custom"));
  return h(
    "details",
    { class: "duel-custom", open: isOpen },
    summary,
    h("div", { class: "stack" }, length, controls),
  );
}

/** The rules that were last chosen in any mode. An imported profile may hold anything. */
function usualRules() {
  const name = preference(RULES_PREFERENCE, "standard");
  return /** @type {GameSettings["rules"]} */ (
    Object.hasOwn(rules().rule_sets, name) ? name : "standard"
  );
}

/**
 * The choice of rules, and under it the choices that those rules leave.
 * @param {ModeTraits} traits @param {Picked} picked @param {boolean} isCustom
 */
function ruleControls(traits, picked, isCustom) {
  const dependent = h("div", { class: "stack" });
  const show = () => {
    const isOpen = dependent.querySelector("details")?.open ?? isCustom;
    fill(
      dependent,
      picked.rules !== "standard" && h("p", { class: "soft" }, t(`about.${picked.rules}`)),
      takesDifficulty(picked) &&
        difficultyPicker(String(picked.difficulty), (chosen) => {
          picked.difficulty = chosen;
        }),
      customRules(traits, picked, isOpen),
    );
  };
  const choose = () => {
    prefer(RULES_PREFERENCE, picked.rules).catch(report);
    show();
  };
  show();
  const option = manifestOf("duel").options.find(({ name }) => name === "rules");
  return [traits.takes_custom_rules && option && optionControl(option, picked, choose), dependent];
}

/**
 * @param {DuelSession} session @param {ModeName} mode
 * @param {GameInfo | null} underWay The mode's latest unfinished game.
 */
function setUp(session, mode, underWay) {
  const { options, settings, view } = session.state;
  const traits = traitsOf({ mode });
  const isSameMode = settings.mode === mode && !settings.rated;
  const difficulty = isSameMode ? settings.difficulty : traits.default_difficulty;
  /** @type {Picked} */
  const picked = { ...(isSameMode && options), mode, difficulty, rules: "standard" };
  if (traits.takes_custom_rules) picked.rules = isSameMode ? settings.rules : usualRules();
  if (picksOpponent({ mode })) picked.opponent = view.level;
  const run = () => session.deal({ options: picked });
  const kind = kindOf(traits);
  closeDialogs();
  openDialog({
    title: formatOption("mode", mode),
    body: [
      underWay && h("p", {}, t(`${kind}.under_way`, { difficulty: describe(underWay) })),
      picksOpponent({ mode }) ? opponentPicker(picked) : h("p", {}, t(`about.${mode}`)),
      ...ruleControls(traits, picked, isSameMode && settings.custom),
    ],
    actions: underWay
      ? [
          { ...continuation(session, underWay, traits), look: "primary" },
          { label: t(`${kind}.new`), icon: "restart", run },
        ]
      : [{ label: t("play"), icon: "play", look: "primary", run }],
  });
}

/** The latest game of a mode that was begun and not ended. @param {DuelSession} session @param {ModeName} mode */
export async function unfinishedIn(session, mode) {
  const latest = await session.results({ where: { mode }, result: "open", limit: 10 });
  // Rated matches are quick ones too, and are continued from the ladder.
  return latest.find(({ settings }) => !settings.rated) ?? null;
}

/** @param {DuelSession} session @param {GameInfo} game @param {ModeTraits} traits @returns {Action} */
function continuation(session, game, traits) {
  return {
    label: t(`${kindOf(traits)}.continue`),
    icon: "play",
    run: () => session.open(game.id).then(closeDialogs),
  };
}

/** @param {DuelSession} session @returns {Action} */
function ladderEntry(session) {
  const { settings } = session.state;
  const choose = (/** @type {string} */ name) => prefer(RULES_PREFERENCE, name).catch(report);
  const run = () => openLadder(session, settings.rated ? settings.rules : usualRules(), choose);
  return { label: t("option.rated"), note: t("ladder.about"), icon: "chart", run };
}

/** @param {GameInfo} game */
const describe = ({ category }) => formatCategory(category, ["rules", "difficulty"]);

/** @param {DuelSession} session */
export async function openMenu(session) {
  session.pause();
  const unfinished = await Promise.all(MENU.map(({ mode }) => unfinishedIn(session, mode)));
  const campaignsLeft = MENU.flatMap(({ mode }, index) => {
    const [game, traits] = [unfinished[index], traitsOf({ mode })];
    if (!game || !traits.is_campaign || game.id === session.state.id) return [];
    return [{ ...continuation(session, game, traits), note: describe(game) }];
  });
  const modes = MENU.map(({ mode, icon }, index) => ({
    label: formatOption("mode", mode),
    note: t(`about.${mode}`),
    icon,
    run: () => setUp(session, mode, unfinished[index]),
  }));
  const highScores = () => openHighScores(session, session.state.settings.difficulty);
  /** @type {Action[]} */
  const actions = [
    ...campaignsLeft,
    modes[0],
    ladderEntry(session),
    ...modes.slice(1),
    ...onServer({
      label: t("option.mode.online"),
      note: t("about.online"),
      icon: "globe",
      to: "room",
    }),
    { label: t("high_scores"), icon: "trophy", run: highScores },
  ];
  if (boot.games.some(({ name }) => name === "lab")) {
    actions.push({ label: t("lab"), note: t("about.lab"), icon: "flask", to: "lab" });
  }
  openDialog({ title: t("modes"), body: menu(actions) });
}
