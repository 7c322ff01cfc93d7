// Catalogs of text. An entry is a string with {placeholders}, or plural forms chosen by {count}.

import { prefer, preference } from "./preferences.js";
import { Problem } from "./problem.js";

/**
 * @typedef {Record<string, string | Record<string, string>>} Catalog
 * @typedef {Record<string, string | number>} Values Numbers are formatted; pass a seed as text.
 */

export const LANGUAGES = { en: "English", ko: "한국어", es: "Español", ru: "Русский" };

const LINKED_LANGUAGE = "orbcade.linked-language";

function chooseLanguage() {
  const linked = new URLSearchParams(location.search).get("lang");
  // A link's language holds for this tab, and leaves the stored choice alone.
  if (linked && Object.hasOwn(LANGUAGES, linked)) sessionStorage.setItem(LINKED_LANGUAGE, linked);
  const candidates = [sessionStorage.getItem(LINKED_LANGUAGE), preference("language", "")];
  return (
    [...candidates, ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) =>
      Object.hasOwn(LANGUAGES, code ?? ""),
    ) ?? "en"
  );
}

export const language = chooseLanguage();

/** The browser's own region, where it has one for this language, decides dates and numbers. */
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

const plurals = new Intl.PluralRules(locale);
const numbers = new Intl.NumberFormat(locale);

/**
 * The page is loaded again in the new language. An open game resumes as after any reload.
 * @param {string} code
 */
export async function switchLanguage(code) {
  await prefer("language", code);
  sessionStorage.removeItem(LINKED_LANGUAGE);
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
  location.reload();
}

export class Words {
  /** @type {Catalog} */
  #entries = Object.create(null);
  #fallback;

  /** @param {Words} [fallback] */
  constructor(fallback) {
    this.#fallback = fallback;
  }

  /**
   * Add a folder's catalog in the player's language, or in English if it has none.
   * @param {string} folder
   */
  async load(folder) {
    let response = await fetch(`${folder}/${language}.json`);
    if (!response.ok) response = await fetch(`${folder}/en.json`);
    Object.assign(this.#entries, await response.json());
    return this;
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  has(key) {
    return key in this.#entries || (this.#fallback?.has(key) ?? false);
  }

  /**
   * @param {string} key
   * @param {Values} [values]
   * @returns {string}
   */
  say(key, values = {}) {
    const entry = this.#entries[key];
    if (entry === undefined) {
      if (this.#fallback) return this.#fallback.say(key, values);
      console.error(`No catalog has the key ${key}`);
      return key;
    }
    const template =
      typeof entry === "string" ? entry : (entry[plurals.select(+values.count)] ?? entry.other);
    return template.replace(/\{(\w+)\}/g, (placeholder, name) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? numbers.format(value) : value;
    });
  }

  /**
   * The entries `prefix.1`, `prefix.2` and so on.
   * @param {string} prefix
   */
  list(prefix) {
    const items = [];
    while (this.has(`${prefix}.${items.length + 1}`)) {
      items.push(this.say(`${prefix}.${items.length + 1}`));
    }
    return items;
  }
}

/** The shell's words, and those of the game on this page. */
export const words = new Words();

/**
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values) {
  return words.say(key, values);
}

/**
 * One game's words, for a page that shows several.
 * @param {string} game
 */
export function wordsOf(game) {
  return new Words(words).load(`/games/${game}/text`);
}

/**
 * An error as one sentence. The server's is English; the other catalogs have `error.<code>`.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (!(error instanceof Problem)) return t("problem.unexpected");
  const key = `error.${error.code}`;
  if (!words.has(key)) return error.message;
  const details = Object.entries(error.details).map(([name, detail]) => [
    name,
    typeof detail === "object" ? explain(new Problem(detail)) : detail,
  ]);
  return t(key, Object.fromEntries(details));
}
