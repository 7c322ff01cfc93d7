// Catalogs of text. An entry is a string with {placeholders}, or plural forms chosen by {count}.

import { resourceUrl } from "./address.js";
import { onUnmount, whileMounted } from "./lifetime.js";
import { Problem } from "./problem.js";

/**
 * @typedef {Record<string, string | Record<string, string>>} Catalog
 * @typedef {Record<string, string | number>} Values Numbers are formatted; pass a seed as text.
 */

/** Empty until the first `setLanguage`. */
export let language = "";
/** The browser's own region, where it has one for this language, decides dates and numbers. */
export let locale = "en";

let plurals = new Intl.PluralRules(locale);
let numbers = new Intl.NumberFormat(locale);

/** @type {Map<string, Promise<Catalog>>} By folder and language. */
const catalogs = new Map();

/**
 * @param {string} folder
 * @param {string} code
 * @returns {Promise<Catalog>} In English if the folder has none in that language.
 */
async function fetchCatalog(folder, code) {
  const response = await fetch(resourceUrl(`${folder}/text/${code}.json`)).catch(() => null);
  if (response?.status === 404 && code !== "en") return fetchCatalog(folder, "en");
  if (!response?.ok) throw new Problem({ code: "unreachable" });
  return response.json();
}

/** @param {string} folder */
function catalogOf(folder, code = language) {
  const key = `${folder} ${code}`;
  const catalog = catalogs.get(key) ?? fetchCatalog(folder, code);
  catalogs.set(key, catalog);
  catalog.catch(() => catalogs.delete(key));
  return whileMounted(catalog);
}

export class Words {
  #layers;

  /** @param {() => Catalog[]} layers The first that has a key gives its entry. */
  constructor(layers) {
    this.#layers = layers;
  }

  /**
   * @param {string} key
   * @returns {boolean}
   */
  has(key) {
    return this.#layers().some((catalog) => Object.hasOwn(catalog, key));
  }

  /**
   * @param {string} key
   * @param {Values} [values]
   * @returns {string}
   */
  say(key, values = {}) {
    const entry = this.#layers().find((catalog) => Object.hasOwn(catalog, key))?.[key];
    if (entry === undefined) {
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

/** @type {Catalog} */
let shellCatalog = {};
/** @type {Catalog[]} */
let screenCatalogs = [];

/** The mounted screen's words, over the shell's. */
export const words = new Words(() => [...screenCatalogs, shellCatalog]);

/**
 * Only between screens: what is already drawn keeps its words.
 * @param {string} code
 */
export async function setLanguage(code) {
  shellCatalog = await catalogOf("shell", code);
  document.documentElement.lang = language = code;
  locale = navigator.languages.find((tag) => tag.split("-")[0] === code) ?? code;
  plurals = new Intl.PluralRules(locale);
  numbers = new Intl.NumberFormat(locale);
}

/**
 * Add a folder's catalog to the mounted screen's words, beneath those that it already has.
 * @param {string} folder Such as "games/sort".
 */
export async function useWords(folder) {
  const catalog = await catalogOf(folder);
  screenCatalogs.push(catalog);
  onUnmount(() => {
    screenCatalogs = [];
  });
}

/**
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values) {
  return words.say(key, values);
}

/**
 * Some folders' words over the shell's, kept apart from the screen's.
 * @param {...string} folders
 */
export async function wordsOf(...folders) {
  const own = await Promise.all(folders.map((folder) => catalogOf(folder)));
  return new Words(() => [...own, shellCatalog]);
}

/**
 * An error as one sentence. The server's is English; the other catalogs have `error.<code>`.
 * @param {unknown} error
 * @param {Words} [source]
 * @returns {string}
 */
export function explain(error, source = words) {
  if (!(error instanceof Problem)) return t("problem.unexpected");
  const key = `error.${error.code}`;
  if (!source.has(key)) return error.message;
  const details = Object.entries(error.details).map(([name, detail]) => [
    name,
    typeof detail === "object" ? explain(new Problem(detail), source) : detail,
  ]);
  return source.say(key, Object.fromEntries(details));
}
