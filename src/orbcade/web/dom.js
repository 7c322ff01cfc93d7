// Building elements. Strings always become text nodes, so nobody's text can turn into markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Child
 * @typedef {(event: any) => unknown} Listener
 * @typedef {Record<string, string | number>} Style
 * @typedef {Record<string, string | number | boolean | null | undefined | Listener | Style>} Props
 *   Attributes, `on...` listeners, and `style` as an object with CSS property names.
 */

const CONTROLS = "a, button, input, select, textarea";

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function applyProps(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (typeof value === "object") setStyle(element, value);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else element.toggleAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 */
export function h(tag, props = {}, ...children) {
  return applyProps(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, props = {}, ...children) {
  return applyProps(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replace an element's children.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...nodes(children));
}

/**
 * Replace an element's children with their like, keeping the scroll and the focus where they were.
 * @param {HTMLElement} content
 * @param {Child | Child[]} body
 */
export function refill(content, body) {
  const controls = () => /** @type {HTMLElement[]} */ ([...content.querySelectorAll(CONTROLS)]);
  const { scrollTop } = content;
  const focused = controls().findIndex((control) => control.matches(":focus"));
  fill(content, body);
  controls()[focused]?.focus();
  content.scrollTop = scrollTop;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Style} style
 */
export function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
}

/**
 * A drawing as a live element, whose parts CSS and script can move.
 * @param {string | URL} url
 */
export async function loadSvg(url) {
  const source = await (await fetch(url)).text();
  const drawing = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  if (!(drawing instanceof SVGSVGElement)) throw new Error(`${url} is not an SVG drawing.`);
  return document.adoptNode(drawing);
}
