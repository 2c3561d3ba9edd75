import { html } from "lit-html";

/** A die as decoration, beside words that name it. @param {Die} die */
export const dieShape = (die) =>
  html`<span
    class="mr-die"
    aria-hidden="true"
    data-sides=${die.sides}
    data-colour=${die.colour ?? ""}
    >${die.face ?? die.sides}</span
  >`;
