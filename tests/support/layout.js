// Finds text that is cut, broken or covered, and controls that are too small for a finger.
// It reads the page's text nodes, so it does not see text on a canvas or in a pseudo-element.

const LEAST_TARGET = 24;
const FULL_TARGET = 44;
/** Boxes are laid out in fractions of a pixel. */
const SLACK = 1;
/** A line's box is taller than its letters, and lines may be set closer than their boxes. */
const INK_EMS = 0.72;
const WORDS = /[\p{L}\p{N}\p{M}]{2,}/gu;
const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button]";
/** These lie over other things on purpose: cards over a game, notices, and a dialog's sticky footer. */
const OVERLAYS = ".duel-pause-overlay, .room-overlay, .toast, .free-start";
const ENDLESS = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const AXES = { x: ["left", "right"], y: ["top", "bottom"] };

/**
 * What an element's ancestors, and the element itself, do to its content.
 * @typedef {object} Place
 * @property {Element} element
 * @property {CSSStyleDeclaration} style
 * @property {object} clip Content outside this is lost.
 * @property {object} window Content outside this is scrolled away.
 * @property {Element | null} scroller
 * @property {Element | null} frame The nearest box with a border or a background, or control.
 * @property {Element | null} floater The nearest such box that is out of the flow.
 */

function intersection(one, other) {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

/** As plain numbers, which are far quicker to read than a `DOMRect`'s. */
function boxOf(element) {
  return intersection(element.getBoundingClientRect(), ENDLESS);
}

function overlaps(one, other) {
  return (
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK &&
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK
  );
}

function holds(outer, inner) {
  const holdsAlong = ([from, to]) =>
    inner[from] >= outer[from] - SLACK && inner[to] <= outer[to] + SLACK;
  return Object.values(AXES).every(holdsAlong);
}

function isPainted(style) {
  const hasBorder = style.borderLeftWidth !== "0px" && style.borderRightWidth !== "0px";
  return hasBorder || style.backgroundColor !== "rgba(0, 0, 0, 0)";
}

/** @returns {Place} */
function placeOf(element, style, parent) {
  const isFloating = ["absolute", "fixed"].includes(style.position);
  const place = { ...parent, element, style, ...(isFloating && { frame: null }) };
  if (style.display === "contents") return place;
  if (element.matches(CONTROLS) || isPainted(style)) {
    place.frame = element;
    if (isFloating) place.floater = element;
  }
  if (style.overflow === "visible") return place;
  const box = element.getBoundingClientRect();
  if (/auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight) {
    // A page may scroll down, but never sideways.
    const top = box.top - element.scrollTop;
    place.clip = { left: box.left, right: box.right, top, bottom: top + element.scrollHeight };
    place.window = intersection(parent.window, box);
    return { ...place, scroller: element, frame: null };
  }
  const own = { ...ENDLESS };
  for (const side of style.overflowX === "visible" ? [] : AXES.x) own[side] = box[side];
  for (const side of style.overflowY === "visible" ? [] : AXES.y) own[side] = box[side];
  return { ...place, clip: intersection(parent.clip, own) };
}

function inkOf({ left, top, right, bottom }, style) {
  const ink = { left, top, right, bottom };
  const [from, to] = style.writingMode === "horizontal-tb" ? AXES.y : AXES.x;
  const margin = Math.max(ink[to] - ink[from] - INK_EMS * Number.parseFloat(style.fontSize), 0) / 2;
  return { ...ink, [from]: ink[from] + margin, [to]: ink[to] - margin };
}

function linesOf(node, from = 0, to = node.length) {
  const range = new Range();
  range.setStart(node, from);
  range.setEnd(node, to);
  return [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
}

function isHidden(element, style) {
  const isForScreenReaders = style.clipPath === "inset(50%)";
  const isFolded = element.matches("details:not([open]) > :not(summary)");
  return style.display === "none" || style.opacity === "0" || isForScreenReaders || isFolded;
}

/** The visible texts and controls of the topmost dialog, or else of the page. */
function survey() {
  const [texts, controls] = [[], []];
  function visit(place) {
    const isVisible = place.style.visibility === "visible";
    if (isVisible && place.element.matches(CONTROLS)) controls.push(place);
    for (const node of place.element.childNodes) {
      if (node instanceof Element) {
        const style = getComputedStyle(node);
        if (!isHidden(node, style)) visit(placeOf(node, style, place));
      } else if (isVisible && node instanceof Text && node.data.trim()) {
        const lines = linesOf(node).map((line) => inkOf(line, place.style));
        if (lines.length > 0) texts.push({ ...place, node, lines });
      }
    }
  }
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const outside = { clip: ENDLESS, window: ENDLESS, scroller: null, frame: null, floater: null };
  visit(placeOf(top, getComputedStyle(top), outside));
  return { texts, controls };
}

function nameOf({ element, node }) {
  const label = node?.data ?? element.ariaLabel ?? element.labels?.[0]?.textContent;
  const classes = element.closest("[class]")?.classList.value.replaceAll(" ", ".");
  return `"${(label ?? element.textContent).trim().slice(0, 48)}" in .${classes}`;
}

/** A player's own text may end in an ellipsis, if it takes one line and its title has it whole. */
function mayBeShortened({ element, node }) {
  const own = element.closest(".user-text");
  if (!own?.title.includes(node.data)) return false;
  const { textOverflow, whiteSpace } = getComputedStyle(own);
  return textOverflow === "ellipsis" && whiteSpace === "nowrap";
}

function isOnScreen(box, { scroller }) {
  const screen = { left: 0, right: innerWidth, top: 0, bottom: innerHeight };
  return holds(scroller ? { ...screen, top: -Infinity, bottom: Infinity } : screen, box);
}

function* brokenWords({ node, lines, style }) {
  if (lines.length < 2) return;
  const across = style.writingMode === "horizontal-tb" ? "top" : "left";
  for (const { 0: word, index } of node.data.matchAll(WORDS)) {
    const starts = linesOf(node, index, index + word.length).map((line) => line[across]);
    if (Math.max(...starts) - Math.min(...starts) > Number.parseFloat(style.fontSize) / 2) {
      yield word;
    }
  }
}

function clipped(text) {
  return { ...text, lines: text.lines.map((line) => intersection(line, text.clip)) };
}

function* textFaults(text) {
  const { lines } = mayBeShortened(text) ? clipped(text) : text;
  const fitIn = (box) => lines.every((line) => holds(box, line));
  if (!lines.every((line) => isOnScreen(line, text))) yield `off screen: ${nameOf(text)}`;
  else if (!fitIn(text.clip)) yield `cut: ${nameOf(text)}`;
  else if (text.frame && !fitIn(text.frame.getBoundingClientRect())) {
    yield `out of its box: ${nameOf(text)}`;
  }
  for (const word of brokenWords(text)) yield `broken word: "${word}" of ${nameOf(text)}`;
}

/** A closed list has no text node to measure. */
function showsItsChoice({ element, style }) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
  const { width } = pen.measureText(element.selectedOptions[0]?.label ?? "");
  return width <= element.clientWidth - padding + SLACK;
}

/** A check box or a radio button also takes a press on the label around it. */
function targetOf({ element }) {
  const label = element.matches("[type=checkbox], [type=radio]") && element.closest("label");
  const boxes = [element, label || element].map((each) => each.getBoundingClientRect());
  return ["width", "height"].map((side) => Math.round(Math.max(...boxes.map((box) => box[side]))));
}

function* controlFaults(control, texts, crowded) {
  const { element, style } = control;
  const [box] = control.lines;
  if (!isOnScreen(box, control)) yield `off screen: ${nameOf(control)}`;
  if (element.matches("select") && !showsItsChoice(control)) yield `cut: ${nameOf(control)}`;
  const hasLabel = texts.some((text) => element.contains(text.element));
  if (element.matches(".toolbar .button:not(.icon-only)") && !hasLabel) {
    yield `no label: ${nameOf(control)}`;
  }
  // A link in a sentence is as tall as its line.
  if (style.display === "inline") return;
  const size = targetOf(control);
  const least = Math.min(...size);
  if (least < LEAST_TARGET) yield `under ${LEAST_TARGET} px: ${nameOf(control)}, ${size.join("x")}`;
  else if (least < FULL_TARGET && !crowded.some((selector) => element.matches(selector))) {
    yield `under ${FULL_TARGET} px: ${nameOf(control)}, ${size.join("x")}`;
  }
}

function collide(one, other) {
  const shown = one.scroller === other.scroller ? ENDLESS : intersection(one.window, other.window);
  for (const line of one.lines) {
    for (const each of other.lines) {
      if (overlaps(line, each) && overlaps(intersection(line, each), shown)) {
        return one.element.closest(OVERLAYS) === other.element.closest(OVERLAYS);
      }
    }
  }
  return false;
}

function* collisions(texts, controls) {
  const floaters = new Map(texts.filter(({ floater }) => floater).map((t) => [t.floater, t]));
  const badges = [...floaters].map(([element, text]) => {
    return { ...text, element, lines: [boxOf(element)] };
  });
  const isPartOf = (part, { element }) =>
    (element.closest("label") ?? element).contains(part.element);
  for (const [at, text] of texts.entries()) {
    for (const other of texts.slice(0, at)) {
      if (collide(text, other)) yield `overlap: ${nameOf(other)} and ${nameOf(text)}`;
    }
    for (const cover of [...controls, ...badges]) {
      if (collide(text, cover) && !isPartOf(text, cover)) {
        yield `covered: ${nameOf(text)} by ${nameOf(cover)}`;
      }
    }
  }
  for (const [at, control] of controls.entries()) {
    for (const other of controls.slice(0, at)) {
      if (collide(control, other) && !isPartOf(control, other)) {
        yield `covered: ${nameOf(other)} by ${nameOf(control)}`;
      }
    }
  }
}

/** @param {string[]} crowded Selectors of the controls that have no room for 44 px. */
export function layoutFaults(crowded) {
  const { texts, controls } = survey();
  for (const control of controls) control.lines = [boxOf(control.element)];
  const faults = [
    ...texts.flatMap((text) => [...textFaults(text)]),
    ...controls.flatMap((control) => [...controlFaults(control, texts, crowded)]),
    ...collisions(texts.map(clipped), controls),
  ];
  return [...new Set(faults)];
}
