// Reads a list of editions, and prints what changed from each to the next.
import { readFileSync } from "node:fs";

// Older versions of Node would take an installed .js file for a script, and not for a module.
const source = readFileSync(new URL("../scripts/changes/compare.js", import.meta.url), "base64");
const { compare } = await import(`data:text/javascript;base64,${source}`);

/** @type {Edition[]} */
const editions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(editions.slice(1).map((now, at) => compare(editions[at], now))));
