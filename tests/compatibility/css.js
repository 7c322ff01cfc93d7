// The features that some CSS uses, as `{ key, offset, prefixes }`.

import { parse, walk } from "css-tree";
import { isKnown, lookUp } from "./support.js";

const PREFIX = /^-(webkit|moz)-/;
const RULES = ["Rule", "Atrule", "Declaration"];

/** Functions and units are filed under their type, as in `css.types.color.oklch`. */
const TYPES = ["css.types", ...Object.keys(lookUp("css.types")).map((type) => `css.types.${type}`)];
const COLOR_FUNCTIONS = /^(rgb|hsl|hwb|(ok)?lab|(ok)?lch|color)$/;

function functionKeys(name, node) {
  const key = TYPES.map((type) => `${type}.${name}`).find(isKnown);
  const isRelative = COLOR_FUNCTIONS.test(name) && node.children.first?.name === "from";
  return [isRelative ? `css.types.color.${name}.relative_syntax` : key];
}

function keysOf(node, { declaration, atrule, rule }) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  const ofProperty = `css.properties.${declaration?.property}.${name}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${name}`, rule && "css.selectors.nesting"];
    case "Rule":
      return [rule && "css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${name}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "FeatureFunction":
      return [
        node.feature === "style" && "css.at-rules.container.style_queries_for_custom_properties",
      ];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [!PREFIX.test(name) && `css.selectors.${name}`];
    case "Function":
      return [ofProperty, ...functionKeys(name, node)];
    case "Identifier":
      return [ofProperty];
    case "Dimension":
      return [`css.types.length.${node.unit}`];
    default:
      return [];
  }
}

function* propertyUses(node, block) {
  const siblings = block?.children.toArray().map((each) => each.property) ?? [];
  const prefixes = ["-webkit-", "-moz-"].filter((each) => siblings.includes(each + node.property));
  yield { key: `css.properties.${node.property}`, prefixes };
  const isUnselectable =
    node.property === "user-select" && node.value.children.first.name === "none";
  if (isUnselectable && !siblings.includes("-webkit-touch-callout")) {
    const fault = "a long press still opens a menu on iOS, unless this is set beside user-select";
    yield { key: "css.properties.-webkit-touch-callout", fault };
  }
}

/** `scopes` are the ranges of the rules and declarations, to which a comment can apply. */
export function scanCss(text) {
  const uses = [];
  const scopes = [];
  const tree = parse(text, { positions: true, parseCustomProperty: true });
  const guards = [];
  const enter = function (node) {
    if (!node.loc) return;
    const { start, end } = node.loc;
    if (RULES.includes(node.type)) scopes.push({ start: start.offset, end: end.offset });
    // A prefixed property is there for one engine, and the others are meant to ignore it.
    if (node.type === "Declaration" && PREFIX.test(node.property)) return walk.skip;
    const found = keysOf(node, this).map((key) => ({ key }));
    if (node.type === "Declaration") found.push(...propertyUses(node, this.block));
    for (const use of found.filter(({ key }) => key && isKnown(key))) {
      if (this.atrulePrelude && this.atrule.name === "supports") {
        const isNegated = this.atrulePrelude.children.first.children?.first.name === "not";
        if (!isNegated) guards.push({ key: use.key, end: this.atrule.loc.end.offset });
      } else if (!guards.some(({ key, end }) => key === use.key && start.offset < end)) {
        uses.push({ ...use, offset: start.offset });
      }
    }
  };
  walk(tree, { enter });
  return { uses, scopes };
}
