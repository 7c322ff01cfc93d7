// Text that a player wrote, such as a nickname. It alone may end in an ellipsis.

import { h } from "./dom.js";
import { toast } from "./notices.js";

/** A shorter name fits wherever a word does. */
const LONG_NAME = 8;

/**
 * It takes one line. If that cuts it, its tooltip has the whole, and so has a tap.
 * @param {string} text
 */
export function userText(text) {
  const element = h("bdi", { class: "user-text", title: text }, text);
  element.addEventListener("click", () => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    const isCut = scrollWidth > clientWidth || scrollHeight > clientHeight;
    if (isCut && !element.closest("a, button")) toast(text);
  });
  return element;
}

/**
 * A sentence in which a long name is shortened, and the words around it are not.
 * @param {string} sentence
 * @param {string[]} names
 * @returns {(string | HTMLElement)[]}
 */
export function withNames(sentence, names) {
  const [name] = names
    .filter((each) => each.length >= LONG_NAME && sentence.includes(each))
    .sort((one, other) => other.length - one.length);
  if (!name) return [sentence];
  const [first, ...rest] = sentence.split(name).map((part) => withNames(part, names));
  return [...first, ...rest.flatMap((part) => [userText(name), ...part])];
}
