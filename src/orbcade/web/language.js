// Which language this tab speaks: a link's, or else the player's choice, or else the browser's.

import { joinAddress } from "./address.js";
import { Emitter } from "./emitter.js";
import { currentRoute, replaceAddress } from "./history.js";
import { prefer, preference, preferenceChanges } from "./preferences.js";
import { readTabStorage, writeTabStorage } from "./tab-storage.js";

export const LANGUAGES = { en: "English", ko: "한국어", es: "Español", ru: "Русский" };

const LINKED = "linked-language";

/** @type {Emitter<{change: null}>} */
export const languageChoices = new Emitter();
preferenceChanges.on("language", () => languageChoices.emit("change", null));

/** @param {string | null} code */
const isSpoken = (code) => Object.hasOwn(LANGUAGES, code ?? "");

/** A link's language holds for this tab, and leaves the stored choice alone. */
export function adoptLinkedLanguage() {
  const linked = currentRoute().query.get("lang");
  if (isSpoken(linked)) writeTabStorage(LINKED, linked);
}

export function chosenLanguage() {
  const browsers = navigator.languages.map((tag) => tag.split("-")[0]);
  return [readTabStorage(LINKED), preference("language", ""), ...browsers].find(isSpoken) ?? "en";
}

/** @param {string} code */
export function chooseLanguage(code) {
  writeTabStorage(LINKED, null);
  const { path, query, fragment } = currentRoute();
  if (query.has("lang")) {
    query.delete("lang");
    replaceAddress(joinAddress(path, query, fragment));
  }
  const stored = prefer("language", code);
  // The stored choice may be this one already, with only the link's in the way.
  languageChoices.emit("change", null);
  return stored;
}
