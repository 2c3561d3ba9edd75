// The row of questions that makes a game's calculators one screen.
import { html, nothing } from "lit-html";
import { thisTab } from "../storage/remembered.js";
import { siteUrl } from "../page/site.js";

/** @param {Inputs} inputs @param {Sibling["takes"]} takes */
function taken(inputs, takes) {
  /** @type {Inputs} */
  const loaded = {};
  for (const [name, { most, only, between }] of Object.entries(takes)) {
    const entries = inputs[name]?.split(",").slice(0, most);
    /** @param {string} entry */
    const fits = (entry) =>
      between ? +entry >= between[0] && +entry <= between[1] : (only?.includes(entry) ?? true);
    if (entries?.every(fits)) loaded[name] = entries.join(",");
  }
  return loaded;
}

export class Switcher {
  /** This holds what each calculator was asked, for as long as the reader only switches between them. */
  #visited;
  #spec;

  /** @param {CalculatorSpec} spec */
  constructor(spec) {
    this.#spec = spec;
    const trail = { to: "", visited: /** @type {Record<string, Inputs>} */ ({}) };
    const { to, visited } = thisTab.get("odds-trail", trail);
    /** What another calculator passes on may not fit this one's limits. */
    this.ledHere = to === spec.id;
    this.#visited = this.ledHere ? visited : {};
    thisTab.set("odds-trail", null);
  }

  /** @param {Inputs} inputs @param {Inputs} context which every calculator takes @param {Answer["tabs"]} tabs */
  template(inputs, context, tabs = {}) {
    const { id: own, siblings } = this.#spec;
    if (siblings.length < 2) return nothing;
    const visited = { ...this.#visited, [own]: inputs };
    /** @param {Sibling} sibling */
    const tab = ({ id, asks, page, takes }) =>
      id === own
        ? html`<b aria-current="page">${asks}</b>`
        : html`<a
            href=${siteUrl(page, { ...visited[id], ...taken(inputs, takes), ...tabs[id], ...context })}
            @click=${() => thisTab.set("odds-trail", { to: id, visited })}
            >${asks}</a
          >`;
    return html`<nav class="mr-switcher" aria-label="Odds">${siblings.map(tab)}</nav>`;
  }
}
