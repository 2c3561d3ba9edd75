// Dice, drawn alike wherever they are.
import { html, nothing } from "lit-html";

/**
 * A die with no `name` is decoration, beside words that name it.
 * @param {Die} die @param {string} [name]
 */
export const dieShape = (die, name) =>
  html`<span
    class="mr-die"
    role=${name ? "img" : nothing}
    aria-label=${name ?? nothing}
    aria-hidden=${name ? nothing : "true"}
    data-sides=${die.sides}
    data-colour=${die.colour ?? ""}
    ?data-marked=${die.mark}
    >${die.face ?? die.sides}</span
  >`;

/** @param {Die} die */
const nameOf = ({ sides, face, dropped }) =>
  `d${sides}${face ? ` showing ${face}` : ""}${dropped ? ", dropped" : ""}`;

/** @param {DiceBlock} block */
export const diceRow = (block) =>
  html`<div class="mr-dice">
    ${block.title ? html`<span class="mr-dice__title">${block.title}</span>` : nothing}
    ${block.dice.map(
      (die) =>
        html`<span class="mr-throw ${die.dropped ? "is-dropped" : ""}" ?data-burst=${die.burst}>
          ${dieShape(die, nameOf(die))} ${die.badge ? html`<b>${die.badge}</b>` : nothing}
          ${[die.caption, die.mark].map((words) => (words ? html`<small>${words}</small>` : nothing))}
        </span>`,
    )}
  </div>`;
