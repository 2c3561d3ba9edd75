// Draws the blocks that Python sends. All of their text is set as text.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { siteUrl } from "../page/site.js";
import "./chart.js";
import { diceRow } from "./die.js";
import { factList, ruleLink, table } from "./parts.js";

/**
 * An element's own drawing for the kinds of block that it must take part in.
 * @typedef {{[Kind in Block["type"]]?: (block: Extract<Block, {type: Kind}>) => unknown}
 *   & {around?: (block: Block, drawn: unknown) => unknown}} Overrides
 */

/** @param {HeadlineBlock} block */
export const headline = (block) =>
  html`<p class="mr-headline" data-tone=${block.tone ?? ""}>
    <strong>${block.value}</strong> <span>${block.label}</span> <small>${block.detail}</small>
  </p>`;

/** The headline as a screen reader should say it. @param {Block[]} blocks */
export function spokenHeadline(blocks) {
  const block = blocks.find((each) => each.type === "headline");
  return block ? [block.value, block.label, block.detail].filter(Boolean).join(", ") : "";
}

/** @param {Block[]} blocks @param {View} view @param {Overrides} [overrides] @returns {unknown} */
export function drawBlocks(blocks, view, overrides = {}) {
  /** @param {Question} question @param {string} words @param {Inputs} [picked] */
  const questionLink = ({ calculator, inputs }, words, picked) =>
    html`<a href=${siteUrl(view.pages[calculator], { ...inputs, ...picked })}>${words}</a>`;

  /** @param {Cell} cell */
  function cellContent(cell) {
    if (cell.question) return questionLink(cell.question, cell.text);
    return cell.rule ? ruleLink(cell.rule, cell.text) : cell.text;
  }

  /** @type {Overrides} */
  const drawings = {
    headline,
    dice: diceRow,
    table: (block) => table(block, cellContent),
    chart: (block) => html`<moonrise-chart .charts=${[block]}></moonrise-chart>`,
    facts: (block) =>
      html`${block.title ? html`<p class="mr-caption">${block.title}</p>` : nothing}
      ${factList(block.facts)}`,
    note: (block) =>
      html`<p class="mr-note" data-tone=${block.tone ?? ""}>
        ${block.text}
        <span class="mr-note__links">
          ${block.rules?.map((id) => ruleLink(id, view.titles[id]))}
          ${block.question ? questionLink(block.question, "Open it", block.picked) : nothing}
        </span>
      </p>`,
    section: (block) =>
      html`<details class="mr-fold" data-section=${block.name} ?open=${block.opened}>
        <summary>${block.title} <small>${block.summary}</small></summary>
        ${drawBlocks(block.blocks, view, overrides)}
      </details>`,
    result: (block) =>
      html`<div class="mr-result">${drawBlocks(block.blocks, view, overrides)}</div>`,
    ...overrides,
  };

  // Keys keep a fold open, and an input focused, when the blocks around it come and go.
  /** @param {Block} block @param {number} at */
  const key = (block, at) =>
    "name" in block
      ? `${block.type}:${block.name}`
      : block.type + blocks.slice(0, at).filter(({ type }) => type === block.type).length;
  return repeat(blocks, key, (block) => {
    const draw = drawings[block.type];
    if (!draw) throw new Error(`There is no way to draw a block of type ${block.type} here.`);
    const drawn = draw(/** @type {never} */ (block));
    return overrides.around?.(block, drawn) ?? drawn;
  });
}
