// Lists each use of a feature that a supported browser lacks: node check.js FOLDER
// The folder's scripts must be in the nearest tsconfig.json.
//
// A guarded use is declared in a comment just before its statement, rule or declaration:
//   compat: api.Navigator.vibrate, since it is called only where it exists.

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { API } from "typescript/sync";
import { scanCss } from "./css.js";
import { scanScript } from "./javascript.js";
import { browsersWithout, HAZARDS, isHarmless, isWithin } from "./support.js";

const DECLARATION = /compat: ([\w.-]+), since \w/g;

function faultOf({ key, prefixes, fault }) {
  const lacking = isHarmless(key) ? [] : browsersWithout(key, prefixes);
  return fault ?? HAZARDS[key] ?? (lacking.length > 0 && `not in ${lacking.join(", ")}`);
}

function findings(text, { uses, scopes }) {
  const declarations = Array.from(text.matchAll(DECLARATION), ({ 1: key, index: offset }) => ({
    key,
    offset,
    ...scopes.find(({ start }) => start > offset),
  }));
  const covers = ({ key, start, end }, use) =>
    isWithin(use.key, key) && start <= use.offset && use.offset < end;
  const faulty = uses.map((use) => ({ ...use, fault: faultOf(use) })).filter(({ fault }) => fault);
  const undeclared = faulty.filter((use) => !declarations.some((each) => covers(each, use)));
  const needless = declarations
    .filter((each) => !faulty.some((use) => covers(each, use)))
    .map((each) => ({ ...each, fault: "declared, but what follows does not need it" }));
  return [...undeclared, ...needless].sort((a, b) => a.offset - b.offset);
}

const folder = resolve(process.argv[2]);
const paths = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(css|js)$/.test(name))
  .map((name) => resolve(folder, name))
  .sort();
const api = new API({ cwd: folder });
const snapshot = api.createSnapshot({ openFiles: paths.filter((path) => path.endsWith(".js")) });

function scan(path, text) {
  if (path.endsWith(".css")) return scanCss(text);
  const { program, checker } = snapshot.getDefaultProjectForFile(path);
  return scanScript(program.getSourceFile(path), checker);
}

const lines = new Set();
for (const path of paths) {
  const text = readFileSync(path, "utf8");
  for (const { key, offset, fault } of findings(text, scan(path, text))) {
    const line = text.slice(0, offset).split("\n").length;
    lines.add(`${relative(folder, path)}:${line}: ${key}: ${fault}`);
  }
}
api.close();
for (const line of lines) console.log(line);
process.exitCode = lines.size > 0 ? 1 : 0;
