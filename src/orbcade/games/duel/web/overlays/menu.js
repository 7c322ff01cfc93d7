// The Modes dialog, and the set-up of each mode.

import { boot, manifestOf } from "shell/boot.js";
import { menu, optionControl, segments } from "shell/controls.js";
import { closeDialogs, openDialog } from "shell/dialog.js";
import { h } from "shell/dom.js";
import { formatNumber, formatOption } from "shell/format.js";
import { onServer } from "shell/server-links.js";
import { t } from "shell/text.js";
import { OPPONENTS, opponentName, Portrait } from "../board/characters.js";
import { kindOf, picksOpponent, traitsOf } from "../rules.js";
import { difficultyPicker, openHighScores } from "./high-scores.js";

/**
 * @import { Settings } from "shell/boot.js"
 * @import { GameInfo } from "shell/protocol.js"
 * @import { Action } from "shell/controls.js"
 * @import { IconName } from "shell/icons.js"
 * @import { GameSettings, ModeTraits } from "../protocol.js"
 * @import { DuelSession } from "../types.js"
 * @typedef {GameSettings["mode"]} ModeName
 */

const RULES = ["speed", "colors", "preview", "hard_drop"];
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

/** @param {ModeTraits} traits @param {Settings} picked @param {boolean} isOpen */
function customRules(traits, picked, isOpen) {
  if (!traits.takes_custom_rules) return null;
  const custom = traits.has_handicap ? [...RULES, "handicap"] : RULES;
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

/**
 * @param {DuelSession} session @param {ModeName} mode
 * @param {GameInfo | null} underWay The mode's latest unfinished game.
 */
function setUp(session, mode, underWay) {
  const { options, settings, view } = session.state;
  const traits = traitsOf({ mode });
  const isSameMode = settings.mode === mode;
  const difficulty = isSameMode ? settings.difficulty : traits.default_difficulty;
  /** @type {Settings} */
  const picked = { ...(isSameMode && options), mode, difficulty };
  if (picksOpponent({ mode })) picked.opponent = view.level;
  const run = () => session.deal({ options: picked });
  const kind = kindOf(traits);
  closeDialogs();
  openDialog({
    title: formatOption("mode", mode),
    body: [
      underWay && h("p", {}, t(`${kind}.under_way`, { difficulty: difficultyOf(underWay) })),
      picksOpponent({ mode }) ? opponentPicker(picked) : h("p", {}, t(`about.${mode}`)),
      difficultyPicker(difficulty, (chosen) => {
        picked.difficulty = chosen;
      }),
      customRules(traits, picked, isSameMode && settings.custom),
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
  const [latest] = await session.results({ where: { mode }, result: "open", limit: 1 });
  return latest ?? null;
}

/** @param {DuelSession} session @param {GameInfo} game @param {ModeTraits} traits @returns {Action} */
function continuation(session, game, traits) {
  return {
    label: t(`${kindOf(traits)}.continue`),
    icon: "play",
    run: () => session.open(game.id).then(closeDialogs),
  };
}

/** @param {GameInfo} game */
const difficultyOf = ({ settings }) => formatOption("difficulty", settings.difficulty);

/** @param {DuelSession} session */
export async function openMenu(session) {
  session.pause();
  const unfinished = await Promise.all(MENU.map(({ mode }) => unfinishedIn(session, mode)));
  const campaignsLeft = MENU.flatMap(({ mode }, index) => {
    const [game, traits] = [unfinished[index], traitsOf({ mode })];
    if (!game || !traits.is_campaign || game.id === session.state.id) return [];
    return [{ ...continuation(session, game, traits), note: difficultyOf(game) }];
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
    ...modes,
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
