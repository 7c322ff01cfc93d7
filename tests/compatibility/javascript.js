// The features that a script uses. TypeScript's checker tells `URLSearchParams.size` from
// `Map.size`. Syntax is held back by `target` in tsconfig.json.

import { SyntaxKind } from "typescript/ast";
import { scanCss } from "./css.js";
import { isKnown, lookUp } from "./support.js";

/** An event's name is a string, which does not say whose event it is. */
const EVENT_TARGETS = ["Window", "Document", "Element", "HTMLElement"];
/** Calls of the form `h(tag, props)`, from the page's dom.js. */
const ELEMENT_BUILDERS = { h: "html", svg: "svg" };

function memberKeys(owner, member) {
  const name = owner.replace(/Constructor$|^Readonly/, "");
  return [
    `api.${name}.${member}`,
    `api.${name}.${member}_static`,
    `api.${name}.${member.replace(/^on/, "")}_event`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
    name.startsWith("CSSStyle") &&
      `css.properties.${member.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
  ];
}

const globalKeys = (name) => [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
const eventKey = (name) => EVENT_TARGETS.map((each) => `api.${each}.${name}_event`).find(isKnown);
const firstKnown = (keys) => keys.find((key) => key && isKnown(key));

const isBuiltIn = (symbol) =>
  symbol?.declarations.some(({ path }) => /\blib\.[^/]*d\.ts$/.test(path));

const membersOf = (type) =>
  type.isUnionType() || type.isIntersectionType() ? type.getTypes() : [type];

/** MDN files a member under a real interface, where TypeScript may use a mixin. */
function* typeNames(type, checker) {
  for (const each of membersOf(type)) {
    const symbol = checker.getApparentType(each).getSymbol();
    if (!symbol) continue;
    yield symbol.name;
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    if (!declared.isClassOrInterface()) continue;
    for (const base of checker.getBaseTypes(declared)) yield* typeNames(base, checker);
  }
}

/** The key of `name` on `receiver`, which is an expression or a destructuring pattern. */
function memberKey(receiver, name, checker) {
  const type = checker.getNonNullableType(checker.getTypeAtLocation(receiver));
  if (!isBuiltIn(checker.getPropertyOfType(checker.getApparentType(type), name))) return null;
  const written = receiver.text ?? receiver.name?.text;
  const owners = [...typeNames(type, checker), ...(written ? [written] : [])];
  const keys = owners.flatMap((owner) => memberKeys(owner, name));
  const isGlobal = ["window", "globalThis", "self"].includes(written);
  return firstKnown(isGlobal ? [...keys, ...globalKeys(name)] : keys);
}

const namedProperties = (node) => [...(node?.properties ?? [])].filter(({ name }) => name?.text);

/** For a style, whose value may be only partly literal. */
function styleKeys(name, value) {
  const text =
    value?.text ??
    value
      ?.getText()
      .replace(/\$\{.*?\}/g, "0")
      .slice(1, -1) ??
    "";
  const isText = value && /Template|StringLiteral/.test(SyntaxKind[value.kind]);
  return scanCss(`a { ${name}: ${isText ? text : "0"} }`).uses.map(({ key }) => key);
}

const stylesKeys = (object) =>
  namedProperties(object).flatMap(({ name, initializer }) => styleKeys(name.text, initializer));

function attributeKeys(language, tag, name, value) {
  if (name === "style") return stylesKeys(value);
  if (name.startsWith("on")) return [eventKey(name.slice(2))];
  const owner = [`${language}.elements.${tag}`, "html.global_attributes"].find((each) =>
    lookUp(`${each}.${name}`),
  );
  return [`${owner}.${name}`, `${language}.elements.${tag}.${name}_${value?.text}`];
}

function callKeys({ expression, arguments: [first, second] }) {
  const name = expression.text ?? expression.name?.text;
  if (Object.hasOwn(ELEMENT_BUILDERS, name)) {
    const language = ELEMENT_BUILDERS[name];
    const attributes = namedProperties(second).flatMap((each) =>
      attributeKeys(language, first.text, each.name.text, each.initializer),
    );
    return [`${language}.elements.${first?.text}`, ...attributes];
  }
  if (name === "setStyle") return stylesKeys(second);
  if (name === "setProperty" && first.text) return styleKeys(first.text, second);
  if (name === "setAttribute" && first.text) return [`html.global_attributes.${first.text}`];
  if (/^(addEventListener|listen)$/.test(name)) return [eventKey(first.text ?? second?.text)];
  if (/^(querySelector(All)?|matches|closest)$/.test(name) && first?.text) {
    return scanCss(`${first.text} {}`).uses.map(({ key }) => key);
  }
  return [];
}

function keysOf(node, checker) {
  switch (node.kind) {
    case SyntaxKind.PropertyAccessExpression:
      return [memberKey(node.expression, node.name.text, checker)];
    case SyntaxKind.ElementAccessExpression:
      return membersOf(checker.getTypeAtLocation(node.argumentExpression))
        .filter((type) => type.isStringLiteralType())
        .map(({ value }) => memberKey(node.expression, value, checker));
    case SyntaxKind.BindingElement: {
      const name = (node.propertyName ?? node.name)?.text;
      const isOfObject = node.parent.kind === SyntaxKind.ObjectBindingPattern;
      return [isOfObject && name && memberKey(node.parent, name, checker)];
    }
    case SyntaxKind.Identifier: {
      const key = node.parent.name !== node && firstKnown(globalKeys(node.text));
      return [key && isBuiltIn(checker.getSymbolAtLocation(node)) && key];
    }
    case SyntaxKind.CallExpression:
      return callKeys(node);
    case SyntaxKind.ImportAttributes:
      return ["javascript.statements.import.import_attributes"];
    default:
      return [];
  }
}

/** `scopes` are the ranges of the nodes, outermost first, to which a comment can apply. */
export function scanScript(source, checker) {
  const uses = [];
  const scopes = [];
  const visit = (node) => {
    const offset = node.getStart();
    scopes.push({ start: offset, end: node.end });
    for (const key of keysOf(node, checker)) if (key && isKnown(key)) uses.push({ key, offset });
    node.forEachChild(visit);
  };
  source.forEachChild(visit);
  return { uses, scopes };
}
