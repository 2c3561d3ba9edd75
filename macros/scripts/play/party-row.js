// One character on the GM's board: a row that opens to act for them.
import { html, nothing } from "lit-html";
import { latestPostedRoll } from "../channel/outbox.js";
import { characterAt } from "../characters/character-store.js";
import { dieShape } from "../view/die.js";
import { smallButton } from "../view/parts.js";
import { placeOf } from "./tree.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 864e5],
  ["hour", 36e5],
  ["minute", 6e4],
];

/** @param {string} at */
function age(at) {
  const since = Date.now() - Date.parse(at);
  const [unit, size] = UNITS.find(([, size]) => since >= size) ?? [];
  return unit && size
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(since / size), unit)
    : "just now";
}

/** @param {Die} die */
const nameOf = ({ sides, mark }) => [`d${sides}`, mark].filter(Boolean).join(" ");

/** @param {RowBlock} row @param {import("./progress.js").Progress} progress */
function copyLine({ character, at }, progress) {
  const copy = characterAt(character);
  if (!copy || !at) return nothing;
  const place = ["group:party", ...placeOf(progress.view).slice(1)];
  const remove = () => progress.run(() => progress.storage.removeCopy(copy), place);
  return html`<p class="mr-note mr-copy">
    A read-only copy, last changed ${age(at)}. ${smallButton("Remove copy", remove, "close")}
  </p>`;
}

/** @param {RowBlock} row @param {unknown} inside its blocks, drawn @param {import("./progress.js").Progress} progress */
export function partyRow(row, inside, progress) {
  const { title, summary, detail, dice, waiting } = row;
  const roll = latestPostedRoll(progress.storage.table, row.character);
  return html`<details class="mr-fold mr-row" name="party" data-character=${row.character}>
    <summary>
      <b>${title}</b> <small>${summary}</small>
      ${
        dice
          ? html`<span class="mr-row__dice">
              ${dice.map((die) => html`<span><small>${die.badge}</small>${dieShape(die, nameOf(die))}${die.caption}</span>`)}
            </span>`
          : nothing
      }
      ${detail ? html`<span>${detail}</span>` : nothing}
      ${roll ? html`<span class="mr-row__roll">${roll}</span>` : nothing}
      ${waiting ? html`<span class="mr-row__waiting">Waiting: ${waiting.join(", ")}</span>` : nothing}
    </summary>
    ${inside} ${copyLine(row, progress)}
  </details>`;
}
