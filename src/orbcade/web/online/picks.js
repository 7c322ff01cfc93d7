// The options that a player picks for a room or a rated match.

import { manifestOf } from "../boot.js";
import { optionControl } from "../controls.js";
import { formatOption } from "../format.js";
import { screenSignal } from "../lifetime.js";
import { report } from "../notices.js";
import { prefer, preference, preferenceChanges } from "../preferences.js";

/**
 * @import { Option, Settings } from "../boot.js"
 * @import { words } from "../text.js"
 */

/** The options that a player in the queue chooses. @param {string} game */
export function ratedPicks(game) {
  const { options, rooms } = manifestOf(game);
  return options.filter(({ name }) => rooms?.rated?.picks.includes(name));
}

/**
 * As they were last chosen, here or on the game's own screen, which shares the preferences.
 * @param {string} game
 * @returns {Settings}
 */
export function usualPicks(game) {
  /** @param {Option} option An imported profile may hold anything. */
  const usual = (option) => {
    const value = preference(`${game}.${option.name}`, option.default);
    return "values" in option && option.values.includes(value) ? value : option.default;
  };
  return Object.fromEntries(ratedPicks(game).map((option) => [option.name, usual(option)]));
}

/**
 * An option's control, which for a rated pick sets the usual one, and follows it.
 * @param {string} game @param {Option} option @param {Settings} picked
 * @param {() => unknown} onChange @param {typeof words} gameWords
 */
export function pickControl(game, option, picked, onChange, gameWords) {
  if (!ratedPicks(game).includes(option)) return optionControl(option, picked, onChange, gameWords);
  const { name } = option;
  const keep = () => prefer(`${game}.${name}`, picked[name]).catch(report);
  const control = optionControl(option, picked, keep, gameWords);
  const follow = () => {
    const usual = usualPicks(game)[name];
    picked[name] = usual;
    for (const input of control.querySelectorAll("input")) {
      input.checked = input.type === "radio" ? input.value === String(usual) : usual === true;
    }
    onChange();
  };
  preferenceChanges.on(`${game}.${name}`, follow, screenSignal());
  return control;
}

/** Those that do not have their defaults. @param {Option[]} options @param {Settings} picked */
export function changedOptions(options, picked) {
  return options.filter(({ name, default: usual }) => (picked[name] ?? usual) !== usual);
}

/** The address of the queue for these options. @param {string} game @param {Settings} picked */
export function queueAddress(game, picked) {
  const fields = changedOptions(ratedPicks(game), picked).map(({ name }) => [
    name,
    String(picked[name]),
  ]);
  return fields.length > 0 ? `match/${game}?${new URLSearchParams(fields)}` : `match/${game}`;
}

/**
 * Such as "Rules: Tsu".
 * @param {Option} option @param {Settings} picked @param {typeof words} gameWords
 */
export function describePick({ name, default: usual }, picked, gameWords) {
  const value = formatOption(name, picked[name] ?? usual, gameWords);
  return `${gameWords.say(`option.${name}`)}: ${value}`;
}
