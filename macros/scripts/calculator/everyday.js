// Looks up the headlines that the build published. See macros/finish/everyday.py.
import { config, siteUrl } from "../page/site.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** A file that did not arrive gives nothing, and is asked for again next time. @param {string} url */
export function publishedFile(url) {
  const file = files.get(url) ?? fetch(siteUrl(url)).then((response) => response.json());
  files.set(url, file);
  return file.catch(() => void files.delete(url));
}

/**
 * Finds the answer to exactly this question, if it is an everyday one. An input that is left out or
 * blank has its default; an input or a value that was not published gives nothing.
 * @param {string} calculatorId @param {Record<string, string | number | undefined>} inputs
 * @returns {Promise<{chance: string, headline: HeadlineBlock} | undefined>}
 */
export async function everydayAnswer(calculatorId, inputs) {
  const asked = new Map(Object.entries(inputs));
  const url = config.everyday?.[calculatorId];
  /** @type {Published | undefined} */
  const file = url && (await publishedFile(url));
  if (!file) return;
  let place = 0;
  for (const [name, usual, values] of file.inputs) {
    const at = values.indexOf(String(asked.get(name) ?? "").trim() || (usual ?? ""));
    if (at < 0) return;
    place = place * values.length + at;
    asked.delete(name);
  }
  if (asked.size || file.chance_of[place] < 0) return;
  const [chance, value, detail, tone] = file.chances[file.chance_of[place]];
  const label = file.labels[file.label_of[place]];
  return { chance, headline: { type: "headline", value, label, detail, tone } };
}
