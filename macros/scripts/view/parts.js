// Small templates that several views share.
import { html, nothing } from "lit-html";
import { shortLink } from "../page/site.js";

const MOST_ROOMY_COLUMNS = 6;

/**
 * Every link to a rule is made here, so that none to a ruling can lack its mark.
 * @param {string} id @param {unknown} words
 */
export function ruleLink(id, words) {
  const ours = document.querySelector(`moonrise-page[data-rulings~="${CSS.escape(id)}"]`);
  return html`<a class="mr-ref ${ours ? "is-ours" : ""}" data-rule=${id} href=${shortLink(id)}
      >${words}</a
    >${ours ? html`<small class="mr-ours"> (our ruling)</small>` : nothing}`;
}

/** @param {string[][] | undefined} facts @param {(value: string) => unknown} [content] */
export const factList = (facts, content = (value) => value) =>
  facts?.length
    ? html`<dl class="mr-facts">
        ${facts.map(
          ([label, value]) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${content(value)}</dd>
            </div>`,
        )}
      </dl>`
    : nothing;

/** With no words there is no note. @param {unknown} words @param {NoteBlock["tone"]} [tone] */
export const note = (words, tone) =>
  words ? html`<p class="mr-note" data-tone=${tone ?? nothing}>${words}</p>` : nothing;

/** @param {unknown} label @param {() => unknown} action @param {string} [look] a class @param {string} [icon] */
export const button = (label, action, look, icon) =>
  html`<button
    type="button"
    class="mr-button ${look}"
    data-icon=${icon ?? nothing}
    @click=${action}
  >
    ${label}
  </button>`;

/** @param {string} label @param {() => unknown} action @param {string} [icon] */
export const smallButton = (label, action, icon) => button(label, action, "is-quiet", icon);

/** @param {string} label @param {string} href @param {string} [look] a class */
export const linkButton = (label, href, look) =>
  html`<a class="mr-button ${look}" href=${href}>${label}</a>`;

/** @param {string} label for a screen reader @param {() => unknown} action */
export const closeButton = (label, action) =>
  html`<button
    type="button"
    class="mr-icon-button"
    data-icon="close"
    aria-label=${label}
    @click=${action}
  ></button>`;

/** Makes a form's submit handler, which keeps the browser on the page. @param {() => unknown} [task] */
export const onSubmit = (task) => (/** @type {Event} */ event) => {
  event.preventDefault();
  task?.();
};

/** @param {TableBlock} block @param {(cell: Cell) => unknown} [content] */
export function table(block, content = (cell) => cell.text) {
  /** @param {Cell} cell */
  const data = (cell) =>
    html`<td
      style=${cell.share === undefined ? nothing : `--share:${cell.share}`}
      class=${cell.best ? "is-best" : nothing}
    >
      ${content(cell)}
    </td>`;
  /** @param {Cell[]} cells */
  const row = ([first, ...rest]) =>
    rest.length
      ? html`<tr>
          <th scope="row">${content(first)}</th>
          ${rest.map(data)}
        </tr>`
      : html`<tr class="mr-grid__group">
          <th colspan=${block.columns.length}>${content(first)}</th>
        </tr>`;
  return html`<div class="mr-table" role="group" tabindex="0" aria-label=${block.title}>
    <table class="mr-grid ${block.columns.length > MOST_ROOMY_COLUMNS ? "is-wide" : ""}">
      <caption>
        ${block.title}
      </caption>
      <thead>
        <tr>
          ${block.columns.map((name) => (name ? html`<th scope="col">${name}</th>` : html`<td></td>`))}
        </tr>
      </thead>
      <tbody>
        ${block.rows.map(row)}
      </tbody>
    </table>
  </div>`;
}
