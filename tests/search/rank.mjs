// Prints the first three results for each query, by the site's own search.
import { readFileSync } from "node:fs";
import { makeFinder } from "../../macros/scripts/lookup/ranking.js";

const { lookup, queries, game } = JSON.parse(readFileSync(0, "utf8"));
const entries = new Map(lookup.entries.map((entry) => [entry.id, entry]));
const find = await makeFinder({ ...lookup, entries });
const firstThree = (query) => (find(query, game) ?? []).slice(0, 3);
console.log(JSON.stringify(queries.map((query) => firstThree(query).map(({ id }) => id))));
