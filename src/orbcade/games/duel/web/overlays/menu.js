// The Modes dialog, and the set-up of each mode.

import { boot, manifestOf } from "shell/boot.js";
import { menu, optionControl, segments } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatNumber, formatOption } from "shell/format.js";
import { t } from "shell/text.js";
import { OPPONENTS, opponentName, Portrait } from "../board/characters.js";
import { difficultyPicker, openHighScores } from "./high-scores.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { GameInfo } from "shell/protocol.js"
 * @import { Action } from "shell/controls.js"
 * @import { IconName } from "shell/icons.js"
 * @import { DuelSession } from "../types.js"
 */

const RULES = ["speed", "colors", "preview", "hard_drop"];

/** @type {Record<string, {icon: IconName, custom: string[], firstTo?: number[]}>} */
const MODES = {
  campaign: { icon: "flag", custom: [] },
  quick: { icon: "bolt", custom: RULES, firstTo: [1, 2, 3, 5, 10] },
  versus: { icon: "people", custom: [...RULES, "handicap"], firstTo: [0, 2, 3, 5, 10] },
  solo: { icon: "infinity", custom: RULES },
};

/** @param {Settings} picked */
function opponentPicker(picked) {
  const style = h("p", { class: "soft duel-note" }, t(`style.${picked.opponent}`));
  const choices = OPPONENTS.map((opponent, index) => ({
    value: index + 1,
    label: [new Portrait(opponent).element, opponentName(index + 1)],
  }));
  const picker = segments(t("option.opponent"), choices, Number(picked.opponent), (level) => {
    picked.opponent = level;
    style.textContent = t(`style.${level}`);
  });
  picker.classList.add("duel-roster");
  picker.append(style);
  return picker;
}

/** @param {string} mode @param {Settings} picked @param {boolean} isOpen */
function customRules(mode, picked, isOpen) {
  const { custom, firstTo } = MODES[mode];
  if (custom.length === 0) return null;
  const options = manifestOf("duel").options.filter(({ name }) => custom.includes(name));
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

/**
 * @param {DuelSession} session @param {string} mode
 * @param {GameInfo | null} underWay The campaign that a new one would replace.
 */
function setUp(session, mode, underWay) {
  const { options, settings, view } = session.state;
  const isSameMode = settings.mode === mode;
  const usual = mode === "versus" ? "medium" : "easy";
  const difficulty = isSameMode ? String(settings.difficulty) : usual;
  /** @type {Settings} */
  const picked = { ...(isSameMode && options), mode, difficulty };
  if (mode === "quick") picked.opponent = view.level;
  const run = () => session.deal({ options: picked });
  closeDialogs();
  openDialog({
    title: formatOption("mode", mode),
    body: [
      mode === "quick" ? opponentPicker(picked) : h("p", {}, t(`about.${mode}`)),
      underWay && h("p", {}, t("campaign.under_way", { difficulty: difficultyOf(underWay) })),
      difficultyPicker(difficulty, (chosen) => {
        picked.difficulty = chosen;
      }),
      customRules(mode, picked, isSameMode && settings.custom === true),
    ],
    actions: underWay
      ? [
          { ...continuation(session, underWay), look: "primary" },
          { label: t("campaign.new"), icon: "restart", run },
        ]
      : [{ label: t("play"), icon: "play", look: "primary", run }],
  });
}

/**
 * The campaign under way, if any. One that is begun takes the place of those before it.
 * @param {DuelSession} session
 */
async function unfinishedCampaign(session) {
  const where = { mode: "campaign" };
  const [[open], [ended]] = await Promise.all([
    session.results({ where, result: "open", limit: 1 }),
    session.results({ where, limit: 1 }),
  ]);
  return open && open.touched_at >= (ended?.touched_at ?? 0) ? open : null;
}

/** @param {DuelSession} session @param {GameInfo} campaign @returns {Action} */
function continuation(session, campaign) {
  return {
    label: t("campaign.continue"),
    icon: "play",
    run: () => session.open(campaign.id).then(closeDialogs),
  };
}

/** @param {GameInfo} campaign */
const difficultyOf = ({ settings }) => formatOption("difficulty", settings.difficulty);

/** @param {DuelSession} session */
export async function openMenu(session) {
  session.pause();
  const campaign = await unfinishedCampaign(session);
  const isAway = campaign && campaign.id !== session.state.id;
  const modes = Object.entries(MODES).map(([mode, { icon }]) => ({
    label: formatOption("mode", mode),
    note: t(`about.${mode}`),
    icon,
    run: () => setUp(session, mode, mode === "campaign" ? campaign : null),
  }));
  const highScores = () => openHighScores(session, String(session.state.settings.difficulty));
  /** @type {Action[]} */
  const actions = [
    ...(isAway ? [{ ...continuation(session, campaign), note: difficultyOf(campaign) }] : []),
    ...modes,
    { label: t("option.mode.online"), note: t("about.online"), icon: "globe", to: "room" },
    { label: t("high_scores"), icon: "trophy", run: highScores },
  ];
  if (boot.games.some(({ name }) => name === "lab")) {
    actions.push({ label: t("lab"), note: t("about.lab"), icon: "flask", to: "lab" });
  }
  openDialog({ title: t("modes"), body: menu(actions) });
}
