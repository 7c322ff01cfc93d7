// Keys that are named by their letter, whatever the keyboard's layout.

/**
 * The Latin letter of a key, in lower case. A layout with no Latin letters, such as a Russian or a
 * Korean one, has the US letters printed beside its own, so there the key's place decides.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code.slice(-1).toLowerCase() : null;
}

/**
 * What Ctrl or Command asks for with Z, Shift+Z or Y.
 * @param {KeyboardEvent} event
 */
export function historyCommand(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const letter = letterOf(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}

/** @param {KeyboardEvent} event */
export function isTyping({ target }) {
  return target instanceof Element && target.matches("input, textarea, select");
}
