// Draws what the comparison found.
import { html } from "lit-html";
import { shortLink } from "../page/site.js";

/** @param {Run} run */
function marked([kind, text]) {
  const words = text.trimStart();
  const space = text.slice(0, -words.length);
  return kind
    ? [space, kind === "removed" ? html`<del>${words}</del>` : html`<ins>${words}</ins>`]
    : text;
}

/** @param {Run[][]} passages */
export const markedPassages = (passages) =>
  passages.map((runs) => html`<p class="mr-passage">${runs.map(marked)}</p>`);

/** An edition's titles already carry any ruling's mark. @param {Named[]} rules */
export const ruleLinks = (rules) =>
  rules.map(([id, title], at) => [
    at ? ", " : "",
    id ? html`<a class="mr-ref" data-rule=${id} href=${shortLink(id)}>${title}</a>` : title,
  ]);

/** @param {Reworded} reworded */
export const rewording = ({ rules, passages }) =>
  html`<div class="mr-reworded"><b>${ruleLinks(rules)}</b>${markedPassages(passages)}</div>`;
