// The Modes dialog, and the set-up of each mode.

import { boot, manifestOf } from "/shell/boot.js";
import { menu, optionControl, segments } from "/shell/controls.js";
import { closeDialogs, openDialog } from "/shell/dialog.js";
import { h } from "/shell/dom.js";
import { formatNumber, formatOption } from "/shell/format.js";
import { t } from "/shell/text.js";
import { OPPONENTS, opponentName, Portrait } from "../board/cast.js";
import { difficultyPicker, openHall } from "./hall.js";

/**
 * @import { Settings } from "/shell/boot.js"
 * @import { Action } from "/shell/controls.js"
 * @import { IconName } from "/shell/icons.js"
 * @import { DuelTable } from "../types.js"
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

/** @param {DuelTable} table @param {string} mode */
function setUp(table, mode) {
  const { options, settings, view } = table.state;
  const isSameMode = settings.mode === mode;
  const usual = mode === "versus" ? "medium" : "easy";
  const difficulty = isSameMode ? String(settings.difficulty) : usual;
  /** @type {Settings} */
  const picked = { ...(isSameMode && options), mode, difficulty };
  if (mode === "quick") picked.opponent = view.level;
  closeDialogs();
  openDialog({
    title: formatOption("mode", mode),
    body: [
      mode === "quick" ? opponentPicker(picked) : h("p", {}, t(`about.${mode}`)),
      difficultyPicker(difficulty, (chosen) => {
        picked.difficulty = chosen;
      }),
      customRules(mode, picked, isSameMode && settings.custom === true),
    ],
    actions: [
      {
        label: t("play"),
        icon: "play",
        look: "primary",
        run: () => table.deal({ options: picked }),
      },
    ],
  });
}

/** The campaign that was left for another mode, if any. @param {DuelTable} table */
async function unfinishedCampaign(table) {
  const open = await table.results({ where: { mode: "campaign" }, result: "open", limit: 10 });
  const campaign = open.find(({ turn }) => turn > 0);
  if (!campaign || campaign.id === table.state.id) return [];
  /** @type {Action} */
  const action = {
    label: t("campaign.continue"),
    note: formatOption("difficulty", campaign.settings.difficulty),
    icon: "play",
    run: () => table.open(campaign.id).then(closeDialogs),
  };
  return [action];
}

/** @param {DuelTable} table */
export async function openMenu(table) {
  table.pause();
  const modes = Object.entries(MODES).map(([mode, { icon }]) => ({
    label: formatOption("mode", mode),
    note: t(`about.${mode}`),
    icon,
    run: () => setUp(table, mode),
  }));
  const hall = () => openHall(table, String(table.state.settings.difficulty));
  /** @type {Action[]} */
  const actions = [
    ...(await unfinishedCampaign(table)),
    ...modes,
    { label: t("option.mode.online"), note: t("about.online"), icon: "globe", href: "/room" },
    { label: t("hall"), icon: "trophy", run: hall },
  ];
  if (boot.games.some(({ name }) => name === "lab")) {
    actions.push({ label: t("lab"), note: t("about.lab"), icon: "flask", href: "/lab" });
  }
  openDialog({ title: t("modes"), body: menu(actions) });
}
