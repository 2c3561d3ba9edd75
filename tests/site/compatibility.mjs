// Prints what the styles and scripts use that the oldest browsers lack, by MDN's data.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { folder, oldest } = JSON.parse(readFileSync(0, "utf8"));
const versions = { ...oldest, safari_ios: oldest.safari };

const since = (version) => parseFloat(String(version).replace("≤", ""));

/** A prefix counts in a stylesheet, since the bundler adds it. */
function lacking(feature, prefixed = false) {
  const works = (browser) => (entry) =>
    since(entry.version_added) <= since(versions[browser]) &&
    !(since(entry.version_removed) <= since(versions[browser])) &&
    !entry.flags &&
    !entry.alternative_name &&
    (prefixed || !entry.prefix);
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.keys(versions).filter((name) => ![support[name]].flat().some(works(name)));
}

/** A map from a name to every feature that has it, in these groups. */
function byName(groups) {
  const features = new Map();
  for (const group of groups)
    for (const [name, feature] of Object.entries(group))
      features.set(name, [...(features.get(name) ?? []), feature]);
  return features;
}

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = byName([types, types.color, types.image, types.gradient, types["basic-shape"]]);

function* inStyles(source) {
  const found = [];
  walk(parse(source), function (node) {
    const { type, name, property } = node;
    if (type === "Atrule") found.push([`@${name}`, atRules[name]]);
    if (type === "Feature") found.push([`(${name})`, atRules.media[name]]);
    if (type === "NestingSelector") found.push(["nesting", selectors.nesting]);
    if (type.startsWith("Pseudo")) found.push([`:${name}`, selectors[name]]);
    if (type === "Function") found.push([`${name}()`, functions.get(name)?.[0]]);
    if (type === "Dimension") found.push([node.unit, types.length[node.unit]]);
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      found.push([`${property}: ${name}`, properties[property]?.[name]]);
    }
    if (type !== "Declaration") return;
    found.push([property, properties[property]]);
    // The data lists this as the shorthand's "includes_…" parts, which no one token shows.
    if (property === "text-decoration" && node.value.children.size > 1)
      found.push(["text-decoration shorthand", properties[property].includes_thickness]);
  });
  for (const [name, feature] of found) yield [name, lacking(feature, true)];
}

const globals = { ...data.api, ...data.javascript.builtins };
const members = byName(Object.values(globals));
// What scripts call on values of any other type is more likely our own method of the same name.
const EVERYDAY = /^(HTML\w*)?Element$|^(Document|Node|Response|Blob|ReadableStream|URL\w*)$/;
const everyday = byName([
  ...Object.entries(data.javascript.builtins).flatMap(([name, each]) =>
    name === "Iterator" ? [] : [each],
  ),
  ...Object.keys(data.api).flatMap((name) => (EVERYDAY.test(name) ? [data.api[name]] : [])),
]);
const OBJECTS = { navigator: "Navigator", document: "Document", history: "History" };

function* inScripts(source) {
  const code = transformSync(source, { legalComments: "none", minifyWhitespace: true }).code;
  for (const [, name] of code.matchAll(/\bnew ([A-Z]\w+)\(/g)) yield [name, lacking(globals[name])];
  for (const [, name] of code.matchAll(/(?<![\w.])([a-z]+[A-Z]\w+)\(/g))
    yield [name, lacking(data.api.Window[name])];
  // A call written `x?.()` is already guarded.
  for (const [, owner, name] of code.matchAll(/(\w*)\??\.(?=(\w+)\()/g)) {
    const known = globals[OBJECTS[owner] ?? owner];
    const exact = known?.[`${name}_static`] ?? known?.[name];
    // Without types, a method is at fault only if nothing that has its name is old enough.
    const features = exact ? [exact] : everyday.has(name) ? members.get(name) : [];
    const lacks = features.map((each) => lacking(each));
    if (lacks.length && lacks.every((browsers) => browsers.length))
      yield [`${exact ? owner : ""}.${name}()`, lacks[0]];
  }
}

const faults = new Set();
for (const file of readdirSync(folder, { recursive: true })) {
  const check = { css: inStyles, js: inScripts }[file.split(".").at(-1)];
  if (!check || !file.includes(".")) continue;
  for (const [feature, browsers] of check(readFileSync(join(folder, file), "utf8")))
    if (browsers.length) faults.add(JSON.stringify({ file, feature, browsers }));
}
console.log(`[${[...faults]}]`);
