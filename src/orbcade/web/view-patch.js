// Applies the part of a view that a move changed.

/**
 * A copy of the view, with new values in the object that the path leads to.
 * @param {any} view
 * @param {(string | number)[]} path
 * @param {unknown} values
 * @returns {unknown}
 */
export function patched(view, [key, ...rest], values) {
  const changes = key === undefined ? values : { [key]: patched(view[key], rest, values) };
  return Object.assign(Array.isArray(view) ? [] : {}, view, changes);
}
